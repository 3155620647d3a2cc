"""Prints a deck, with cutting lines, on sheets that fit both A4 and Letter."""

from app.browser import dom
from app.browser.host import window
from app.decks.faces import markup
from app.shell.drawing import art
from pairs_core.cards import DECK
from pairs_core.decks.deck import Deck

_ON_A_SHEET = 20


def print_deck(deck: Deck) -> None:
    """Prints a deck whose faces are loaded. A deck with no items prints as playing cards."""
    faces = markup([face for item in deck.items for face in (item[0], item[-1])])
    cards = [
        f'<div><span class="face">{face}</span></div>' for face in faces or map(art.face, DECK)
    ]
    put_away()
    for start in range(0, len(cards), _ON_A_SHEET):
        sheet = f"<section>{''.join(cards[start : start + _ON_A_SHEET])}</section>"
        dom.by_id("paper").insertAdjacentHTML("beforeend", sheet)
    window.print()


def put_away() -> None:
    dom.by_id("paper").replaceChildren()
