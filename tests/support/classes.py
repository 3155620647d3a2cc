"""A teacher and their pupils, in the page."""

from playwright.sync_api import expect

from pairs_core.learn.homework import COURSE, Work
from tests.support import making_decks as d
from tests.support import players as p
from tests.support.links import carrying

WORDS = {f"word{n}": f"mot{n}" for n in range(10)}
HEARING = """window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
const voices = ['en', 'fr'].map((lang) => ({name: lang, lang, localService: true}));
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = ({text, voice}) => spoken.push([voice.name, text]);"""
# Takes one step as a pupil who knows `partners`, but gets those in `wrong` wrong once. It returns
# what it has answered, or false at the end.
STEP = """([partners, wrong]) => {
  const all = (query) => [...document.querySelectorAll(query)].filter((e) => e.offsetParent);
  const name = (card) => card.ariaLabel.replace(/^sound: /, '');
  const [next] = all('#next, #typing:has([aria-invalid]) #write');
  const [asked] = all('[data-asked]');
  if (table.dataset.step === 'done') return false;
  if (next) return next.click(), '';
  if (asked) {
    const right = partners[name(asked)], errs = wrong.includes(name(asked));
    if (typing.hidden) all('[data-answer]').find((card) => (name(card) === right) !== errs).click();
    else typed.value = errs ? '?' : right, typing.requestSubmit();
    return name(asked);
  }
  for (const card of all('.shown[data-card=open]')) {
    card.click();
    all('.answer[data-card=open]').find((other) => name(other) === partners[name(card)]).click();
  }
  return '';
}"""


def link_for(words=WORDS, fields="", **deck):
    own = {"name": "French", "items": [list(pair) for pair in words.items()]} | deck
    return f"#deck=own&play=learn{fields}&{carrying(own)}"


def set_homework(page, words=WORDS, **choices):
    """Goes from a list to a QR code, and returns the link."""
    d.type_words(page, "\n".join(f"{a}\t{b}" for a, b in words.items()))
    d.save(page)
    p.button(page, "Share").click()
    page.get_by_label("Way to play").select_option("learn")
    for name, value in choices.items():
        page.select_option(f"[data-choice={name}]", value)
    return "#" + page.input_value("#link-text").partition("#")[2]


def start_as(page, name=""):
    """Says who is learning. With no name, it is whoever learnt last."""
    page.fill("#learner-name", name)
    page.click("#learner-next")


def answer(page, count, words=WORDS, wrong=()):
    """Gives so many answers, or fewer if the end comes first. Returns what was asked."""
    asked, wrong = [], list(wrong)
    while len(asked) < count:
        shown = page.evaluate(STEP, [words, wrong])
        if shown is False:
            break
        asked += [shown] if shown else []
        wrong = [each for each in wrong if each != shown]
    return asked


def go_to_a_question(page, words=WORDS):
    while not page.is_visible("#question:not([data-verdict])"):
        assert page.evaluate(STEP, [words, []]) == ""
    return page.get_attribute("[data-asked]", "aria-label")


def learn_all(page, words=WORDS, wrong=()):
    asked = answer(page, 999, words, wrong)
    expect(page.locator("[data-result]")).to_be_visible()
    return asked


def hand_in(page):
    """Returns the message, and closes its sheet."""
    page.locator("[data-do=hand-in]:visible").first.click()
    expect(page.locator("#homework-message")).to_be_visible()
    message = page.input_value("#homework-message")
    page.keyboard.press("Escape")
    return message


def paste(page, text):
    """Into Results."""
    page.fill("#results-text", text)
    expect(page.locator("#results-text")).to_have_value("")


def work(code, name, known=2, total=2, missed=(), device=1, time=1000, kind=COURSE, **others):
    done = Work(kind, code)
    vars(done).update(known=known, total=total, right=2 * known, missed=list(missed))
    vars(done).update({"answers": 2 * known + len(missed)} | others)
    done.sign(name, device, time)
    return done
