"""Prints a deck, with cutting lines, on sheets that fit both A4 and Letter."""

from app.browser import dom
from app.browser.host import window
from app.decks.faces import markup
from app.shell.drawing import art
from pairs_core.cards import DECK
from pairs_core.decks.deck import Deck, Face
from pairs_core.text import titled
from pairs_core.text.shelf import ANSWERS

_ON_A_SHEET = 20
# Upside down, each of the first passes for another sign, and each of the second for itself.
_TURNING, _UPRIGHT = "69bdpqnuMWNZ", "018oOsSxXzHIl "


def print_deck(deck: Deck, faces: list[Face], backs: bool, answers: bool) -> None:
    """Prints these faces of a deck, which must be loaded. With none, it prints playing cards."""
    cards = _cards(faces) or [_card(art.face(card), False) for card in DECK]
    behind = ['<div><span class="back"></span></div>'] * len(cards) if backs else []
    _print(_sheets(deck.title, cards, behind) + (_answers(deck) if answers else ""))


def print_flashcards(deck: Deck, faces: list[Face]) -> None:
    """`faces` has each item's two, one after the other. The second goes on the back."""
    cards = _cards(faces)
    fronts = [card for place, card in enumerate(cards) if place % 2 == 0]
    behind = [card for place, card in enumerate(cards) if place % 2 == 1]
    _print(_sheets(deck.title, fronts, behind))


def put_away() -> None:
    dom.by_id("paper").replaceChildren()


def _print(sheets: str) -> None:
    dom.by_id("paper").innerHTML = sheets
    window.print()


def _cards(faces: list[Face]) -> list[str]:
    return [_card(drawn, _can_be_misread(face)) for drawn, face in zip(markup(faces), faces)]


def _card(drawn: str, is_marked: bool) -> str:
    return f'<div><span class="{"face marked" if is_marked else "face"}">{drawn}</span></div>'


def _sheets(title: str, fronts: list[str], behind: list[str]) -> str:
    sheets, heading = [], f'<h2 dir="auto">{dom.escaped(title)}</h2>'
    for start in range(0, len(fronts), _ON_A_SHEET):
        end = start + _ON_A_SHEET
        sheets.append(f"<section>{heading}{''.join(fronts[start:end])}</section>")
        if behind:
            sheets.append(f'<section class="backs"><h2></h2>{"".join(behind[start:end])}</section>')
    return "".join(sheets)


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
