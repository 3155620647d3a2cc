"""Which deck a game of Go Fish is played with. An item stands for a rank, and shows one side."""

from pairs_core import text
from pairs_core.decks import frames
from pairs_core.decks import own as owns
from pairs_core.decks.dealing import Arrival, Dealing
from pairs_core.decks.deck import Deck, Face
from pairs_core.gofish.families import Families
from pairs_core.gofish.options import DECK, OF_THE_DECK, OPEN_HANDS, RANK_COUNT, RULES, SET_SIZE
from pairs_core.gofish.rules import PLAYER_COUNTS
from pairs_core.gofish.saves import SAVES
from pairs_core.language import _, current
from pairs_core.options import Options
from pairs_core.play.dealer import Linked
from pairs_core.play.setup import Setup
from pairs_core.play.world import World
from pairs_core.seats import Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.decks.dealing import Chosen
    from pairs_core.shapes import Own, Values

UNSUITABLE = _("That link’s deck does not work in Go Fish, so this game has playing cards.")


class GoFishDealing(Dealing):
    def as_deck(self, key: str, own: "Own", options: "Chosen | None" = None) -> Deck:
        sides = owns.looks_of(own)[0]
        if all(len(item) == 1 for item in own["items"]):
            sides = ["picture" if "picture" in sides else sides[0]] * 2
        deck = owns.as_deck(key, own | {"sides": sides})
        return _of_one_side(deck, options or {}, own.get("frame", []))

    def built_in_deck(self, key: str, options: "Chosen | None" = None) -> Deck:
        if key == "families":
            return Families(DECK.label_of(key))
        return _of_one_side(super().built_in_deck(key, options), options or {}, [])

    def remark_on_link(self, arrival: Arrival, dealt: str) -> str:
        """Explains why the deck that a link has named is not the one that is dealt."""
        return UNSUITABLE if arrival.key != "cards" and dealt == "cards" else arrival.remark

    def start_with(self, world: World, arrival: Arrival, fields: dict[str, str]) -> Linked:
        """Follows a link that names a deck but no deal. One with `set` has a way to play too."""
        usual = {option.name: option.default for option in OF_THE_DECK}
        options = usual | Options(OF_THE_DECK).well_spelt(fields)
        deck = self.deck_named(world, arrival.key, options)
        dealt = arrival.key if deck and self.largest(deck) else "cards"
        if SET_SIZE.link in fields:
            options = options | _way_to_play(world, fields)
        remark = self.remark_on_link(arrival, dealt)
        return Linked(remark=remark, options=options | self.choose(world, dealt))


def _way_to_play(world: World, fields: dict[str, str]) -> "Values":
    """Reads a link's rules, and adds computers to the set-up until it has the link's players."""
    setup, rules = Setup(world, SAVES), Options(RULES + [OPEN_HANDS])
    counts = [count for count in PLAYER_COUNTS if str(count) == fields.get("players")]
    lineup = setup.lineup
    if counts and len(lineup) < counts[0]:
        lineup += [Seat("normal") for _seat in range(counts[0] - len(lineup))]
        setup.seat(lineup)
    return rules.complete(rules.well_spelt(fields), len(lineup))


def _of_one_side(deck: Deck, options: "Chosen", frame: list[str]) -> Deck:
    is_two_sided, side, items = deck.is_two_sided, options.get("side", 1), deck.items
    samples = [[face.name for face in item] for item in items if is_two_sided and item[1:]]
    deck.items, deck.sample = [], samples[0] if samples else []
    for item in items:
        shown, other = (item[0], item[-1]) if side == 1 else (item[-1], item[0])
        if is_two_sided and shown.words:
            shown.name = shown.said  # not "picture of cat", since no other card could be meant
        # A picture is asked for by its partner's word, which is the one being learnt.
        is_mute = shown.kind in ("picture", "photo") and not shown.is_captioned
        asked = item[1 - int(frame[0])] if frame else other if is_mute and other.words else shown
        if options.get("questions", True) and (frame or is_two_sided or asked.language):
            shown.exchange = _exchange(asked, frame[1:])
        deck.items.append((shown,))
    return deck


def _exchange(asked: Face, frame: list[str]) -> tuple[str, ...]:
    """A language that has no ready frame asks with the word alone."""
    said = frame or frames.READY.get(asked.language or current(), ("___", "", ""))
    word = text.unmarked(asked.said)
    answers = [frames.question(answer, word) if "_" in answer else answer for answer in said[1:]]
    parts = [frames.question(said[0], word)] + answers
    marked = [part and text.in_language(asked.language, part) for part in parts]
    return tuple(marked) if asked.words else ()


def remark_on(deck: Deck) -> str:
    """Says why a deck allows only the short game, or no game. It is "" if there is no limit."""
    ranks = DEALING.largest(deck)
    if ranks:
        return "" if ranks == max(RANK_COUNT.values) else _("Short game only")
    return _("Go Fish needs at least seven different cards.")


DEALING = GoFishDealing(DECK, RANK_COUNT, SAVES.own_deck)
