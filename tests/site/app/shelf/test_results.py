"""A teacher pastes a class's messages, and gets tables that only grow."""

import csv
import io
import random

import pytest
from playwright.sync_api import expect

from tests.site.app.shelf.test_shelf import deck, select, shelf
from tests.support import classes as c
from tests.support import making_decks as d
from tests.support import players as p

ONE, TWO = (deck(number)["uid"][:5] for number in (1, 2))
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
# The leftmost edge of each of some texts in the message, as a browser lays it out.
EDGES = """(texts) => {
  const line = document.body.appendChild(document.createElement('p'));
  line.dir = 'auto';
  line.textContent = document.getElementById('homework-message').value;
  line.style.whiteSpace = 'nowrap';
  return texts.map((text) => {
    const [range, at] = [new Range(), line.textContent.indexOf(text)];
    range.setStart(line.firstChild, at), range.setEnd(line.firstChild, at + text.length);
    return range.getBoundingClientRect().left;
  });
}"""


def names(page, table="#results-pupils"):
    return page.locator(f"{table} tbody th > bdi")


def results_of_week_1(visit, **options):
    page = visit("decks.html", stored=shelf(2), **options)
    d.do_with(page, "Week 1", "Results")
    return page


def test_35_pupils_hand_in_and_one_in_arabic_reads_properly(visit):
    teacher = visit("decks.html")
    page = visit(c.set_homework(teacher), locale="ar")
    c.start_as(page, "مريم")
    c.learn_all(page, wrong=["word1", "word2"])
    message = c.hand_in(page)
    code = message.partition("#")[2][:5]
    edges = page.evaluate(EDGES, ["[", "مريم", "#", code, "]", "French"])
    assert edges == sorted(edges)

    others = ["=1+1", "Zoé &amp; co", *(f"Pupil {n}" for n in range(32))]
    texts = [c.work(code, name, 10 - n % 2, 10, [2]).text for n, name in enumerate(others)]
    lines = [f"[29/12/26, 18:05] Mum: {text} 🙂" for text in [message, *texts]]
    lines += [*lines[:3], "Thanks, miss!", lines[5][:-12], c.work("vvvvv", "Eve").text]
    random.Random(1).shuffle(lines)
    d.do_with(teacher, "French", "Results")
    c.paste(teacher, "\n".join(lines))
    expect(teacher.locator("#results-count")).to_have_text(
        "Handed in: 35. Pupils who finished: 18."
    )
    expect(teacher.locator("#results-added")).to_contain_text("Repeats left out: 3.")
    expect(teacher.locator("#results summary:visible")).to_have_text(
        [
            "Damaged messages, to ask for again: 1",
            "Messages for another deck: 1",
            "Lines with no message: 1",
        ]
    )
    p.reload(teacher)
    d.do_with(teacher, "French", "Results")
    expect(names(teacher)).to_have_text(["=1+1", *others[2:], "Zoé &amp; co", "مريم"])
    row = teacher.locator("#results-pupils tr", has_text="مريم").locator("td")
    expect(row).to_have_text(["✓ Finished: 10 of 10 known", "20 of 22 right", "word1, word2", ""])
    p.button(teacher, "Make a deck of what was missed").click()
    expect(teacher.locator("#deck-title")).to_have_text("Missed: French")
    key = teacher.get_attribute("#own-decks [data-deck]", "data-deck")
    assert p.stored(teacher, "decks:" + key)["items"] == [["word2", "mot2"], ["word1", "mot1"]]


def test_pasting_adds_and_says_whom_and_removing_has_undo(visit, site):
    page = results_of_week_1(visit)
    c.paste(page, c.work(ONE, "Zoë", 1).text + c.work(ONE, "Émile").text)
    other = p.second_tab(page, site.url + "decks.html")
    d.do_with(other, "Week 1", "Results")
    c.paste(other, c.work(ONE, "Fay").text + c.work(ONE, "Zoë", time=2000).text)
    expect(other.locator("#results-added")).to_have_text("Added: Fay. Updated: Zoë.")
    expect(names(page)).to_have_text(["Émile", "Fay", "Zoë"])
    p.button(page, "Remove: Fay").click()
    expect(names(other)).to_have_text(["Émile", "Zoë"])
    page.locator("#results").get_by_role("button", name="Undo").click()
    expect(names(other)).to_have_text(["Émile", "Fay", "Zoë"])


def test_too_much_text_and_a_paste_that_cannot_be_kept_are_refused(visit):
    page = results_of_week_1(visit)
    c.paste(page, c.work(ONE, "Ana").text)
    note, box = page.locator("#results-note"), page.locator("#results-text")
    box.fill("some chat " * 500_000)
    expect(note).to_contain_text("more than 300,000 characters")
    text = ("語" * 99 + "\n") * 2900 + c.work(ONE, "Bo").text
    box.evaluate("(box, text) => (box.value = text, box.dispatchEvent(new Event('input')))", text)
    expect(page.locator("#results-added")).to_have_text("Added: Bo.", timeout=20_000)
    page.evaluate(f"void ({FULL})")
    box.fill(c.work(ONE, "Cy").text)
    expect(note).to_contain_text("storage is full")
    expect(box).to_have_value(c.work(ONE, "Cy").text)
    expect(names(page)).to_have_text(["Ana", "Bo"])


def test_the_terms_table_shows_who_has_not_handed_in_and_remembers_who_is_one_pupil(visit):
    page = visit("decks.html", stored=shelf(3), viewport=p.DESKTOP)
    select(page, "Week 1", "Week 2")
    page.click("#decks-results")
    works = [c.work(ONE, "Sam", 8, 8), c.work(TWO, "Sam", 1, 8, device=2), c.work(TWO, "Ana", 8, 8)]
    c.paste(page, "\n".join(each.text for each in works))
    expect(names(page, "#results-term")).to_have_text(["Ana", "Sam (1)", "Sam (2)"])
    p.button(page, "Join with Sam (1)").click()
    p.reload(page)
    p.button(page, "All results").click()
    finished = "✓ Finished: 8 of 8 known"
    expect(page.locator("#results-term td")).to_have_text(["", finished, finished, "1 of 8 known"])
    text = d.downloaded(page, "Save as CSV")["buffer"].decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text))) == [
        ["Name", "Week 1", "Week 2"],
        ["Ana", "", finished],
        ["Sam", finished, "1 of 8 known"],
    ]
    page.click("#term-choice summary")
    page.get_by_role("checkbox", name="Week 2").uncheck()
    expect(names(page, "#results-term")).to_have_text(["Sam"])
    c.paste(page, c.work(TWO, "Bo").text)  # it is taken in, though its deck was not on show
    expect(names(page, "#results-term")).to_have_text(["Ana", "Bo", "Sam"])


@pytest.mark.parametrize(
    ("locale", "language", "separator"), [("de", "en", ";"), ("en", "de", ",")]
)
def test_the_file_is_for_the_browsers_excel(visit, locale, language, separator):
    page = visit(f"decks.html?lang={language}", stored=shelf(1), locale=locale)
    d.tile(page, "Week 1").click()
    page.click("#deck-results")
    c.paste(page, c.work(ONE, "Zoë", 8, 8, [1]).text + c.work(ONE, "=1+1", 8, 8).text)
    data = d.downloaded(page, "CSV")["buffer"]
    assert data.startswith(b'\xef\xbb\xbf"Name"' + separator.encode())
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))
    assert (len(rows[0]), all(rows[0])) == (8, True)
    assert rows[1:3] == [
        ["'=1+1", "✓", "8", "8", "16", "16", "", ""],
        ["Zoë", "✓", "8", "8", "16", "17", "en1x1", ""],
    ]
