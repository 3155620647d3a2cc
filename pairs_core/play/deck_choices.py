"""The decks that both games offer, as choices of an option."""

from pairs_core.language import _

PLAYING_CARDS = _("Playing cards")
# In these decks, the two cards of a pair look the same.
ONE_FACE_DECKS = (
    ("cards", PLAYING_CARDS),
    ("animals", _("Animals")),
    ("food", _("Food")),
    # Translators: a deck of vehicles, as a child would say it.
    ("vehicles", _("Things that go")),
)
# Translators: a deck that the player has made.
OWN_DECK = ("own", _("Your own"))
# What a side of a deck can show, and what the two sides of the Words deck usually show.
SHOWS = ("all", "word", "picture", "sound")
SIDES_OF_WORDS = "picture-word"
