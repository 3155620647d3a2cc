"""Tours of every screen. Each yields a name at each stop, and works in any language.

A tour needs a page whose settings are `p.STILL`. What it types goes through `spell` first.
"""

import random

from playwright.sync_api import expect

from pairs_core.learn.way import Way
from tests.support import classes as c
from tests.support import making_decks as d
from tests.support import players as p
from tests.support.languages import close_sheets


def press(page, action, value=None):
    """With the mouse, so the button must be within reach. The last is the one in the top sheet."""
    which = "" if value is None else f"[value='{value}']"
    page.locator(f"[data-do={action}]{which}:visible").last.click()


def from_menu(page, action):
    close_sheets(page)
    press(page, "menu")
    press(page, action)


def unfold(page):
    page.locator("details:visible").evaluate_all("(all) => all.forEach((e) => (e.open = true))")


def follow_link(page, fragment):
    close_sheets(page)
    page.evaluate("(fragment) => (location.hash = fragment)", fragment)


def sheets(page, spell):
    """Those that both games have. It ends in the set-up sheet, with a new person seated."""
    press(page, "menu")
    yield "menu"
    listed = page.locator(
        "#menu .list [data-do]:visible:not([data-do=share], [data-do=back], [data-do=lock])"
    )
    for action in listed.evaluate_all("(all) => all.map((button) => button.dataset.do)"):
        from_menu(page, action)
        unfold(page)
        yield action
    from_menu(page, "lock")
    yield "locked"
    page.focus("#lock-code")
    yield "unlocking"
    page.keyboard.type("7294")
    from_menu(page, "data")
    page.locator("#backup-file").set_input_files(d.file("1", b"[1"))
    expect(page.locator("#data-note")).not_to_be_empty()
    yield "bad backup"
    press(page, "ask-erase")
    yield "erase"
    close_sheets(page)
    p.open_set_up(page)
    unfold(page)
    page.locator("#seated").evaluate("(seats) => seats.scrollIntoView({block: 'center'})")
    yield "set-up"
    while page.locator("#seated li").count() > 2:
        press(page, "unseat")
    add_person(page, spell("Olivia-Rose"))
    yield "a new person"
    press(page, "change-avatar")
    yield "avatars"
    page.keyboard.press("Escape")
    press(page, "edit-person")
    yield "person"
    page.keyboard.press("Escape")


def add_person(page, name):
    page.locator("#new-name").fill(name)
    page.keyboard.press("Enter")


def pairs(page, spell):
    yield "table"
    p.miss(page)
    yield "a miss"
    p.go_on(page)
    p.tap(page, *p.pairs_on(page)[0])
    p.miss(page)
    yield "a match and a miss"
    p.go_on(page)
    p.clear_grid(page)
    expect(page.locator("#review-button")).to_be_visible()
    yield "result"
    press(page, "review")
    yield "review"
    close_sheets(page)
    yield from sheets(page, spell)
    add_person(page, spell("Maximilian Montgomery Jr"))
    press(page, "add-seat", "person")
    for level in ("easy", "normal", "hard"):
        press(page, "add-seat", level)
    expect(page.locator("#seated li")).to_have_count(6)
    # Otherwise some button lies half scrolled under the sheet's foot, and axe calls it too small.
    page.locator("#seated").evaluate("(list) => list.scrollIntoView({block: 'center'})")
    yield "six seated"
    press(page, "deal")
    yield "six players"
    p.tap(page, *p.pairs_on(page)[0])
    yield "six players and a match"
    press(page, "new")
    expect(page.locator("[data-do=undo]")).to_be_visible()
    yield "undo"
    p.tap(page, 0, 1)
    follow_link(page, "pairs=12&seed=1")
    expect(page.locator("main [data-do=back]")).to_be_visible()
    from_menu(page, "games")
    yield "unfinished games"
    follow_link(page, "pairs=26&seed=1")
    expect(page.locator("[data-card]")).to_have_count(52)
    yield "the full pack"
    follow_link(page, "pairs=6&seed=" + "1" * 100_000)
    expect(page.locator("#notice")).to_be_visible()
    yield "a link that is too long"
    if page.get_attribute("html", "lang") == "en":  # in any language, it quotes "pairs" in English
        press(page, "dismiss")
        follow_link(page, "pairs=0")
        expect(page.locator("#notice")).to_be_visible()
        yield "a link with a wrong number"


def children(page, spell):
    p.open_set_up(page)
    add_person(page, spell("Olivia-Rose"))
    press(page, "guide")
    page.locator("#deck-fold").evaluate("(fold) => (fold.open = false)")
    page.locator("#set-up").evaluate("(sheet) => sheet.scrollTo(0, sheet.scrollHeight)")
    yield "a person with a guide"
    press(page, "preset", 0)
    press(page, "deal")
    p.wait_for(page, "!('waiting' in grid.dataset)")
    p.miss(page)
    p.go_on(page)
    p.tap(page, p.pairs_on(page)[0][1])
    expect(page.locator("[data-pointed]")).to_have_count(1)
    yield "a little one with a guide"
    p.tap(page, p.pairs_on(page)[0][0], *p.pairs_on(page)[1])
    yield "a win without words"
    p.open_set_up(page)
    press(page, "guide")
    press(page, "preset", 2)
    press(page, "deal")
    p.clear_grid(page)
    from_menu(page, "progress")
    yield "a person's progress"
    follow_link(page, "pairs=6&seed=1&play=open")
    expect(page.locator("[data-card=open]")).to_have_count(12)
    p.tap(page, *p.pairs_on(page)[0], p.pairs_on(page)[1][0])
    yield "face up"
    p.open_set_up(page)
    press(page, "choose-deck", "words")
    yield "the gallery, with the Words deck chosen"


def decks(page, spell):
    def new_deck():
        close_sheets(page)
        press(page, "new-deck")
        expect(page.locator("#editor")).to_be_visible()

    yield "an empty shelf"
    press(page, "about-deck", "words")
    yield "the Words deck"
    press(page, "share-deck")
    unfold(page)
    yield "sharing a built-in deck"
    page.keyboard.press("Escape")
    press(page, "print-deck")
    yield "printing"

    new_deck()
    yield "words, or photos"
    press(page, "start-with-words")
    press(page, "save-deck")
    yield "an empty deck"
    page.locator("#list-text").fill(
        "кіт = 1\nкіт = 1\nпес = 2\nрак = 3\nсом = 4\nлев =\n" + "я" * 199
    )
    expect(page.locator("#rows li").first).to_be_visible()
    yield "words with mistakes"
    page.locator("#list-text").fill("")
    d.open_list(page, "1.csv", "".join(f"кіт{n},пес{n}\n" for n in range(301)).encode())
    expect(page.locator("#parts")).to_be_visible()
    yield "a long list from a file"
    page.locator("#editor-name").fill(spell("French"))
    page.locator("#list-text").fill(spell("Word;Meaning\n" + "W" * 60 + ";wide\ncat;chat\nalone"))
    expect(page.locator("#rows")).to_contain_text(spell("wide"))
    unfold(page)
    yield "words with a heading"
    press(page, "save-deck")

    expect(page.locator("#editor")).to_be_hidden()
    new_deck()
    page.locator("#list-text").fill("кіт\nслон\nмісяць")
    press(page, "add-pictures")
    expect(page.locator("#rows .face .picture")).to_have_count(2)
    expect(page.locator("[data-suggested='2'] button").first).to_be_visible()
    page.locator("#photo-files").set_input_files([d.photo(page, 0), d.photo(page, 1)])
    expect(page.locator("#side-card img")).to_be_visible(timeout=30_000)
    page.locator("#side-sound").set_input_files(d.sound())
    expect(page.locator("#remove-sound")).to_be_visible()
    yield "a large card"
    press(page, "crop")
    yield "cropping"
    press(page, "whole-photo")
    press(page, "all-cards")
    page.locator("#editor").evaluate("(editor) => editor.scrollTo(0, 0)")
    yield "pictures and photos"
    press(page, "save-deck")
    expect(page.locator("#editor")).to_be_hidden()

    yield "a deck that has just been made"
    close_sheets(page)
    press(page, "select-decks")
    press(page, "select-all")
    yield "selecting"
    press(page, "delete-decks")
    yield "deleted"
    press(page, "undelete-deck")
    key = page.locator("[data-deck]", has_text=spell("French")).get_attribute("data-deck")
    press(page, "about-deck", key)
    press(page, "results")
    code = p.stored(page, "decks:" + key)["uid"][:5]
    works = [c.work(code, "Зоя", missed=[0], device=n, way=Way({"ask": str(n)})) for n in (1, 2)]
    c.paste(page, "\n".join([each.text for each in works] + ["привіт", "[Зоя #1"]))
    yield "results"
    press(page, "remove-pupil")
    yield "a pupil removed"
    press(page, "restore-pupil")
    close_sheets(page)
    press(page, "all-results")
    yield "the term's results"


def go_fish(page, spell):
    yield "table"
    p.settle(page)
    press(page, "hint")
    yield "hint"
    from_menu(page, "rules")
    yield "rules"
    close_sheets(page)
    p.open_set_up(page)
    press(page, "add-seat", "hard")
    unfold(page)
    page.locator("[name=ends][value=first]").check()
    yield "a rule that limits another"

    follow_link(page, "players=4&ranks=7&seed=1")
    expect(page.locator("[data-target]")).to_have_count(3)
    rng = random.Random(1)
    for tap in range(3000):
        if not p.fish_step(page, rng):
            break
        if tap < 12:
            yield f"tap {tap}"
    expect(page.locator("#result")).to_be_visible()
    yield "result"
    from_menu(page, "log")
    yield "log"
    close_sheets(page)
    yield from sheets(page, spell)
    press(page, "add-seat", "person")
    press(page, "deal")
    yield "several people"


def go_fish_for_two_people(page, spell):
    follow_link(page, "seats=person-hard-person-easy&set=4&seed=2")
    expect(page.locator("#hand-over")).to_be_visible()
    yield "hand-over"
    p.play_go_fish(page, taps=2)
    press(page, "hint")
    yield "choosing"
    for taps in (1, 2, 9):
        p.play_go_fish(page, taps=taps)
        yield f"{taps} more taps"
    from_menu(page, "log")
    yield "log"
    from_menu(page, "rules")
    yield "rules"
    follow_link(page, "seats=hard-easy&ranks=7&seed=2")
    expect(page.locator("[data-target]")).to_have_count(1)
    page.evaluate(f"async () => {{ while (result.hidden) pond.click(), await {p.AFTER_FRAME} }}")
    yield "the result of two computers"


def learn(page, spell):
    words = {f"кіт{n}": f"пёс{n}é" for n in range(3)} | {"довге означення " * 9 + "я": "так"}
    yield "who is learning"
    page.click("#learner-next")
    yield "nothing to revise"
    follow_link(page, c.link_for(words, name="Один"))
    expect(page.locator("#deck-title")).to_have_text("Один")
    c.start_as(page)
    yield "meeting"
    press(page, "next")
    page.locator("[data-card]").first.click()
    yield "matching"
    c.answer(page, 1, words)
    yield "picking"
    c.answer(page, 1, words, wrong=words)
    yield "a correction"
    press(page, "hand-in")
    c.start_as(page, spell("Olivia-Rose"))
    yield "a guest's progress"
    press(page, "claim", "yes")
    yield "handing in"
    from_menu(page, "way")
    page.select_option("[data-choice=answer]", "type")
    yield "how to learn"
    close_sheets(page)
    c.go_to_a_question(page, words)
    yield "typing"
    press(page, "give-up")
    yield "a typed correction"
    c.learn_all(page, words)
    yield "all learnt"
    press(page, "change-learner")
    yield "several people"
    follow_link(page, "deck=times&play=learn&only=7")
    expect(page.locator("#deck-title")).not_to_have_text("Один")
    from_menu(page, "way")
    yield "chosen numbers"
    from_menu(page, "settings")
    yield "settings"


def families(page, spell):
    for ranks in (7, 13):
        follow_link(page, f"players=3&stock=no&asks=card&turn=asked&ranks={ranks}&seed=2")
        expect(page.locator(f".finished > :nth-child({ranks}):last-child")).to_be_attached()
        p.play_go_fish(page, taps=1)
        yield f"one of {ranks} families"
        p.play_go_fish(page, taps=3)
        yield f"{ranks} families"


def help_page(page, spell):
    yield "folded"
    unfold(page)
    yield "open"
    press(page, "languages")
    yield "languages"


# The page on which each tour starts.
TOURS = {
    pairs: "",
    children: "",
    decks: "decks.html",
    learn: "learn.html",
    families: "go-fish.html",
    go_fish: "go-fish.html",
    go_fish_for_two_people: "go-fish.html",
    help_page: "help.html",
}
