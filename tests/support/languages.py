"""A pseudo-language, and a tour of everything that a player can read."""

import math
import random
import re

from playwright.sync_api import expect

from tests.support import making_decks as d
from tests.support import players as p
from tools.languages import messages
from tools.languages.catalogue import Catalogue, key_of

# Under Ukrainian's code, so that dates, lists and pictures' names have no Latin letters either.
CODE = "uk"
_LETTERS = "abcdefghijklmnopqrstuvwxyz", "àƀçđéƒğĥíĵķłɱñöþǫŕšţüʋŵχýž"
_ACCENTED = str.maketrans(*(letters + letters.upper() for letters in _LETTERS))
_UNTRANSLATED = re.compile(r"({[^{}]*}|<[^<>]*>)")

# All that can be read or heard, shown or not, with a Latin word in it.
ENGLISH = """() => {
  const names = ['aria-label', 'aria-description', 'aria-roledescription', 'aria-valuetext',
    'title', 'placeholder', 'alt'];
  const found = [document.querySelector('[name=description]').content];
  for (const element of document.querySelectorAll('title, body :not(script, noscript)')) {
    if (element.closest('[translate=no], [lang]:not(html)')) continue;
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    found.push(...own.map((node) => node.data), ...names.map((name) => element.getAttribute(name)));
  }
  return found.filter((text) => /[A-Za-z]{2}/.test(text ?? ''));
}"""

# Words that stick out of the screen, their control, or a box that cuts them off.
CLIPPED = """() => {
  const found = [], sheet = [...document.querySelectorAll('dialog[open]')];
  for (const box of [document.documentElement, ...sheet]) {
    if (box.scrollWidth > box.clientWidth) found.push(`${box.id || 'the page'} scrolls sideways`);
  }
  if (document.querySelector('header').offsetHeight > 50) found.push('the header has two rows');
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (const range = new Range(); walker.nextNode(); ) {
    const text = walker.currentNode, parent = text.parentElement;
    if (!/\\p{L}{2}/u.test(text.data) || parent.closest('.unseen, .face, svg')) continue;
    if (!parent.checkVisibility({ visibilityProperty: true })) continue;
    range.selectNode(text);
    const words = range.getBoundingClientRect();
    if (!words.width) continue;
    for (let box = parent; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box), edge = box.getBoundingClientRect();
      const isControl = box.matches('button, label');
      const slack = words.height / range.getClientRects().length / 3;
      const wide = words.left < edge.left - 1 || words.right > edge.right + 1;
      const tall = words.top < edge.top - slack || words.bottom > edge.bottom + slack;
      if ((wide && (isControl || overflowX !== 'visible' || box.matches('body')))
        || (tall && (isControl || /hidden|clip/.test(overflowY)))) {
        found.push(`${text.data.trim()} leaves ${box.localName}#${box.id}.${box.className}`);
      }
      if (box.matches('dialog')) break;
    }
  }
  return found;
}"""


def pseudo(english):
    """With no plain Latin letter, and 40% longer. The words themselves grow, as German's do."""

    def stretched(word):
        return word[0] + word[0][-math.ceil(0.4 * (len(word[0]) + 1)) :].lower()

    pieces = _UNTRANSLATED.split(english)
    pieces[::2] = [
        re.sub("[A-Za-z]+", stretched, text).translate(_ACCENTED) for text in pieces[::2]
    ]
    return "".join(pieces)


def pseudo_catalogue():
    words = {}
    for message in filter(lambda message: message.id, messages.template()):
        if message.pluralizable:
            words[key_of(message.context, message.id[0])] = list(map(pseudo, message.id))
        else:
            words[key_of(message.context, message.id)] = pseudo(message.id)
    return Catalogue(CODE, "Þšéüđö", "10" + "1" * 198, words)


def do(page, action):
    """Presses a button, without knowing what it says."""
    page.locator(f"[data-do={action}]:visible").last.dispatch_event("click")


def close_sheets(page):
    page.evaluate("document.querySelectorAll('dialog[open]').forEach((sheet) => sheet.close())")


def from_menu(page, action):
    close_sheets(page)
    do(page, "menu")
    do(page, action)


def tour_of_sheets(page):
    """Yields a name for each stop, as do the other tours. A page should be `p.STILL`."""
    do(page, "menu")
    yield "menu"
    listed = page.locator("#menu .list [data-do]:visible:not([data-do=share], [data-do=back])")
    for action in listed.evaluate_all("(all) => all.map((button) => button.dataset.do)"):
        from_menu(page, action)
        page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
        yield action
    from_menu(page, "data")
    page.locator("#backup-file").set_input_files(d.file("1", b"[1"))
    expect(page.locator("#data-note")).not_to_be_empty()
    yield "bad backup"
    do(page, "ask-erase")
    yield "erase"
    from_menu(page, "set-up")
    page.locator("#new-name").fill("Юля")
    page.keyboard.press("Enter")
    yield "a new person"
    do(page, "change-avatar")
    yield "faces"
    page.keyboard.press("Escape")
    do(page, "edit-person")
    yield "person"
    close_sheets(page)


def tour_of_decks(page):
    do(page, "decks")
    page.wait_for_selector("#built-in-decks li")
    yield "gallery"
    do(page, "new-photos")
    do(page, "save-photos")
    yield "photos"
    close_sheets(page)
    do(page, "decks")
    do(page, "new-words")
    page.locator("#words-list").fill(
        "кіт = 1\nкіт = 1\nпес = 2\nрак = 3\nсом = 4\nлев =\n" + "я" * 99
    )
    expect(page.locator("#words-cards li").first).to_be_visible()
    yield "words"
    close_sheets(page)
    do(page, "decks")
    page.locator("#built-in-decks li > :last-child").nth(1).dispatch_event("click")
    do(page, "show-link")
    yield "deck"
    close_sheets(page)


def tour_of_pairs(page):
    yield "table"
    p.miss(page)
    yield "miss"
    p.tap(page, 0)
    p.clear_grid(page, misses=1)
    yield "result"
    do(page, "review")
    yield "review"
    do(page, "end-review")
    yield from tour_of_decks(page)
    yield from tour_of_sheets(page)
    from_menu(page, "set-up")
    page.locator("#set-up [data-do=add-seat][value=hard]").dispatch_event("click")
    do(page, "deal")
    yield "several players"
    page.evaluate("location.hash = '#pairs=6&seed=' + '1'.repeat(100000)")
    expect(page.locator("#notice")).to_be_visible()
    yield "broken link"


def tour_of_go_fish(page):
    yield "table"
    p.settle(page)
    do(page, "hint")
    yield "hint"
    do(page, "rules")
    yield "rules"
    close_sheets(page)
    page.evaluate("location.hash = 'players=4&ranks=7&seed=1'")
    expect(page.locator("[data-target]")).to_have_count(3)
    rng = random.Random(1)
    for tap in range(3000):
        if not p.fish_step(page, rng):
            break
        if tap < 12:
            yield f"tap {tap}"
    yield "result"
    do(page, "log")
    yield "log"
    close_sheets(page)
    yield from tour_of_sheets(page)
    from_menu(page, "set-up")
    page.locator("#add-guest").dispatch_event("click")
    do(page, "deal")
    yield "several people"


def tour_of_help(page):
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    yield "help"
    do(page, "languages")
    yield "languages"


TOURS = {"": tour_of_pairs, "go-fish.html": tour_of_go_fish, "help.html": tour_of_help}
