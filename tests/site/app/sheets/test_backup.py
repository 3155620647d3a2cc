"""The Back up sheet while its work goes on, and the files that the browser's parser reads."""

import json

from playwright.sync_api import expect

from tests.support import players as p
from tests.support.files import GOLDEN

BACKUP = (GOLDEN / "backup-v1.json").read_text("utf-8")
RESTORED = "Your backup has been restored."
EVERYTHING = "JSON.stringify(Object.entries(localStorage).sort())"
DECKS = "Object.keys(localStorage).filter((key) => key.startsWith('pairs:decks:')).length"
# Makes every step a slice, and holds the job after its first deck until `goOn()`.
HOLD = f"""() => {{
  const queue = host.queueFileJob, held = new Promise((resolve) => (window.goOn = resolve));
  let isHeld = true;
  held.then(() => (isHeld = false));
  host.isTimeToPause = () => true;
  host.queueFileJob = (slice, input) =>
    queue((...all) => (isHeld && {DECKS}) || slice(...all), input);
}}"""


def file_of(values):
    records = {name: {"version": 1, "value": value} for name, value in values.items()}
    return json.dumps({"format": "pairs-backup", "version": 1, "records": records})


def choose(page, data):
    buffer = data.encode() if isinstance(data, str) else data
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": buffer}
    page.get_by_label("Restore from a file").set_input_files(file)


def half_way(visit):
    page = visit(stored=p.STILL)
    p.from_menu(page, "Back up")
    page.evaluate(HOLD)
    decks = {f"deck:{n}": {"name": f"D{n}", "time": n, "items": [["a"], ["b"]]} for n in range(5)}
    choose(page, file_of(decks))
    page.wait_for_selector("#data-bar:not([hidden])")
    p.wait_for(page, f"{DECKS} === 1")
    return page


def test_a_restore_shows_a_bar_and_goes_on_behind_play_and_a_second_one_waits(visit):
    page = half_way(visit)
    bar = page.get_by_role("progressbar", name="Restoring…")
    assert 0 < bar.evaluate("(bar) => bar.position") < 1
    choose(page, file_of({"best:6": 7}))
    page.keyboard.press("Escape")
    p.miss(page)
    cards = page.evaluate(p.CARDS)
    page.evaluate("goOn()")
    expect(page.locator("#best")).to_have_text("7")
    expect(page.locator("#notice")).to_contain_text(RESTORED)
    assert (page.evaluate(DECKS), p.numbers(page)[0], page.evaluate(p.CARDS)) == (5, "1", cards)
    p.from_menu(page, "Back up")
    expect(bar).to_be_hidden()


def test_erase_stops_a_restore(visit):
    page = half_way(visit)
    p.button(page, "Erase everything").click()
    p.button(page, "Yes, erase").click()
    expect(page.locator("#data-bar")).to_have_attribute("hidden", "")
    page.evaluate("goOn()")
    p.from_menu(page, "Back up")
    choose(page, file_of({"best:6": 7}))  # it would wait for the first, if that still ran
    expect(page.locator("#data-note")).to_have_text(RESTORED)
    assert page.evaluate(DECKS) == 0


def test_what_the_browsers_parser_refuses_and_accepts(visit):
    page = visit(stored=p.STILL)
    p.from_menu(page, "Back up")
    note, before = page.locator("#data-note"), page.evaluate(EVERYTHING)
    for data, cause in [
        (BACKUP[:-9], "not valid JSON"),
        ('{"a": 1}', "not a backup"),
        ('{"format": "pairs-backup", "version": 1, "records": []}', "records are missing"),
        (BACKUP.replace('"settings": {"version":1', '"settings": {"version":2'), "newer version"),
        (file_of({"best:6": 1, "people": [0] * 300_000}), "all of its values are damaged"),
    ]:
        choose(page, data)
        expect(note).to_contain_text(cause)
    assert page.evaluate(EVERYTHING) == before
    for turns, encoding in enumerate(["utf-16-be", "utf-16-le", "utf-8"]):
        choose(page, ("\ufeff" + file_of({"best:6": 9.0 - turns})).encode(encoding))
        expect(page.locator("#best")).to_have_text(str(9 - turns))
    choose(page, file_of({"best:6": 7, "best:12": 1, "best:8": 2}))  # the first is here already
    expect(note).to_contain_text("except for 2 damaged values")
    items = [["a\ud800", '"\\ud800'], ["é"]]
    choose(page, file_of({"deck:1": {"name": "D", "time": 1, "items": items}, "best:8": 1}))
    expect(note).to_contain_text("except for 1 damaged value")
    assert p.stored(page, "decks:1")["items"] == [["a\ufffd", '"\\ud800'], ["é"]]


def test_a_restore_takes_down_the_notice_that_everything_was_erased(visit):
    page = visit(stored=p.STILL)
    p.from_menu(page, "Back up")
    p.button(page, "Erase everything").click()
    p.button(page, "Yes, erase").click()
    expect(page.locator("#notice")).to_contain_text("erased")
    p.from_menu(page, "Back up")
    choose(page, file_of({"best:6": 7}))
    expect(page.locator("#data-note")).to_have_text(RESTORED)
    expect(page.locator("#notice")).to_be_hidden()
