"""Writes and says sentences that have words in another language than the page's."""

from app.browser import dom
from pairs_core.text import FOREIGN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element

_PUNCTUATION = " .,:;。、，،।\u2068\u2069"


def runs(words: str) -> list[tuple[str, str]]:
    """Splits a sentence into (text, language code) runs. The page's language has the code ""."""
    found = []
    for number, run in enumerate(words.split(FOREIGN)):
        code, _, word = run.partition(" ")
        found.append((word, code) if number % 2 else (run, ""))
    return found


def spoken(words: str) -> list[tuple[str, str]]:
    """Returns the runs without their leading punctuation, which a voice would read out."""
    found = []
    for run, code in runs(words):
        starts = [at for at, letter in enumerate(run) if letter not in _PUNCTUATION]
        found += [(run[starts[0] :], code)] if starts else []
    return found


def write(element: "Element", words: str) -> None:
    element.replaceChildren()
    for run, code in runs(words):
        if code:
            dom.make("bdi", element, run).lang = code
        else:
            element.append(run)


def label(card: "Element", words: str) -> None:
    """Labels a card with hidden text, because an aria-label cannot mix languages."""
    face = card.firstElementChild
    card.removeAttribute("aria-label")
    write(face.querySelector(".unseen") or dom.make("span", face, css="unseen"), words)
