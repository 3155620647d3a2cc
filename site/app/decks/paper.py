"""Prints a deck, with cutting lines, on sheets that fit both A4 and Letter."""

from app.browser import dom
from app.browser.host import window
from app.decks.faces import markup
from app.shell.drawing import art
from pairs_core.cards import DECK
from pairs_core.decks.deck import Deck, Face
from pairs_core.text import titled
from pairs_core.text.decks import ANSWERS

_ON_A_SHEET = 20
# Upside down, each of the first passes for another sign, and each of the second for itself.
_TURNING, _UPRIGHT = "69bdpqnuMWNZ", "018oOsSxXzHIl "


def print_deck(deck: Deck, faces: list[Face], backs: bool, answers: bool) -> None:
    """Prints these faces of a deck, which must be loaded. With none, it prints playing cards."""
    drawn = list(zip(markup(faces), map(_can_be_misread, faces)))
    cards = [
        f'<div><span class="face{" marked" if is_marked else ""}">{face}</span></div>'
        for face, is_marked in drawn or [(art.face(card), False) for card in DECK]
    ]
    sheets, title = [], f'<h2 dir="auto">{dom.escaped(deck.title)}</h2>'
    for start in range(0, len(cards), _ON_A_SHEET):
        fronts = cards[start : start + _ON_A_SHEET]
        sheets.append(f"<section>{title}{''.join(fronts)}</section>")
        if backs:
            behind = '<div><span class="back"></span></div>' * len(fronts)
            sheets.append(f'<section class="backs"><h2></h2>{behind}</section>')
    if answers:
        sheets.append(_answers(deck))
    dom.by_id("paper").innerHTML = "".join(sheets)
    window.print()


def put_away() -> None:
    dom.by_id("paper").replaceChildren()


def _can_be_misread(face: Face) -> bool:
    is_text = face.kind in ("word", "letter", "sound")
    return (
        is_text and bool(face.words.strip(_UPRIGHT)) and not face.words.strip(_TURNING + _UPRIGHT)
    )


def _answers(deck: Deck) -> str:
    def cell(face: Face) -> str:
        if face.kind in ("picture", "photo", "dots"):
            return f'<span class="face">{markup([face])[0]}</span>'
        return f"<bdi>{dom.escaped(face.words)}</bdi>"

    rows = "".join([f"<li>{cell(item[0])}{cell(item[-1])}</li>" for item in deck.items])
    return f"<article><h2>{dom.escaped(titled(ANSWERS, deck.title))}</h2><ol>{rows}</ol></article>"
