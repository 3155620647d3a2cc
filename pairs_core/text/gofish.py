"""The sentences of Go Fish.

Wherever a function takes `names`, that maps each card to its name in the deck. It is empty for
playing cards, which are called by their ranks. With the Families deck it names each rank too.
Where players ask for a particular card, a `rank` may be that card.
"""

from pairs_core import text
from pairs_core.cards import RANKS
from pairs_core.language import _, ngettext, pgettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.gofish.rules import Event, GoFish, View
    from pairs_core.gofish.table import GoFishTable

    Names = dict[str, str] | None

# Translators: use your own name for this game, such as Quartett or le jeu des sept familles.
HAPPY_FAMILIES = _("Happy Families")
# Translators: the same game with playing cards, in which one asks for any card of a rank.
AUTHORS = _("Authors")
# Translators: Go Fish in which players collect pairs. It must not be the name of the game Pairs.
TWO_OF_A_KIND = _("Two of a kind")
HIDING_SOON = _("Take a last look at your cards.")
TAP_A_CARD = _("Tap a card to ask for it.")
CHOOSE_CARD_FIRST = _("Tap one of your cards first, then who to ask.")
FIND_THE_BUTTON = _("The next player’s button is just below. With a keyboard, press Tab.")
TAP_THE_POND = _("Go fish! Tap a card in the pond.")
WAS_PRACTICE = _("It was a practice game.")
# Translators: a hint, when every hand lies face up and none has a card that the player needs.
NOBODY_HAS_ONE = _("Nobody has a card like yours. Ask for any, and go fish.")
# Translators: spoken aloud when the card that was chosen must stay secret.
NOW_A_PLAYER = _("Now tap who to ask.")
NOTHING_YET = _("Nothing has happened yet.")

# Translators: what players say in speech bubbles, which are small. This one is the game's cry.
GO_FISH = _("Go fish!")
# Translators: a bubble, when the pond is empty.
NONE_LEFT = _("Sorry, none.")
# Translators: a bubble, while handing a card over.
HERE = _("Here!")
# Translators: a bubble, on drawing the card that was asked for.
CAUGHT = _("Got it!")
# Translators: speech bubbles, which are small, on laying down a set.
SET_DOWN = {2: _("A pair!"), 4: _("A book!")}
# Translators: a bubble, from a player whose hand is empty and who draws again.
NEW_CARDS = _("New cards!")
# Translators: a bubble, from a player who has no cards and sits out until the end.
ALL_DONE = _("All done!")

_ASKED = (
    # Translators: these are the {ranks} of "{name} asked {other} for {ranks}.", and of every
    # other message about asking.
    pgettext("asked for", "aces"),
    pgettext("asked for", "twos"),
    pgettext("asked for", "threes"),
    pgettext("asked for", "fours"),
    pgettext("asked for", "fives"),
    pgettext("asked for", "sixes"),
    pgettext("asked for", "sevens"),
    pgettext("asked for", "eights"),
    pgettext("asked for", "nines"),
    pgettext("asked for", "tens"),
    pgettext("asked for", "jacks"),
    pgettext("asked for", "queens"),
    pgettext("asked for", "kings"),
    # Translators: the same with a picture deck. {picture} is a name that cannot be declined.
    pgettext("asked for", "“{picture}” cards"),
)
_ONE = (
    # Translators: these are the {cards} of "{name} gave {other} {cards}.", and the {card} of
    # "{name} caught {card} in the pond!"
    pgettext("one card", "an ace"),
    pgettext("one card", "a two"),
    pgettext("one card", "a three"),
    pgettext("one card", "a four"),
    pgettext("one card", "a five"),
    pgettext("one card", "a six"),
    pgettext("one card", "a seven"),
    pgettext("one card", "an eight"),
    pgettext("one card", "a nine"),
    pgettext("one card", "a ten"),
    pgettext("one card", "a jack"),
    pgettext("one card", "a queen"),
    pgettext("one card", "a king"),
    # Translators: the same with a picture deck. {picture} is a name that cannot be declined.
    pgettext("one card", "one “{picture}” card"),
)
_OF_A_SET = (
    # Translators: these are the {ranks} of "a pair of {ranks}" and "a book of {ranks}".
    pgettext("of a set", "aces"),
    pgettext("of a set", "twos"),
    pgettext("of a set", "threes"),
    pgettext("of a set", "fours"),
    pgettext("of a set", "fives"),
    pgettext("of a set", "sixes"),
    pgettext("of a set", "sevens"),
    pgettext("of a set", "eights"),
    pgettext("of a set", "nines"),
    pgettext("of a set", "tens"),
    pgettext("of a set", "jacks"),
    pgettext("of a set", "queens"),
    pgettext("of a set", "kings"),
    # Translators: the same with a picture deck. {picture} is a name that cannot be declined.
    pgettext("of a set", "“{picture}” cards"),
)

# Each event has up to three forms: another player did it, you did it, or it was done to you.
_TOLD = {
    "ask": (
        # Translators: these tell what has just happened in Go Fish. {name} and {other} cannot be
        # declined and may be of any gender, so use the present tense if that helps.
        _("{name} asked {other} for {ranks}."),
        _("You asked {other} for {ranks}."),
        _("{name} asked you for {ranks}."),
    ),
    "give": (
        _("{name} gave {other} {cards}."),
        _("You gave {other} {cards}."),
        _("{name} gave you {cards}."),
    ),
    # Translators: the player who was asked has no such card, and tells the asker to go fish.
    "fish": (_("{name} had none: go fish!"), _("You had none: go fish!")),
    "refuse": (_("{name} had none."), _("You had none.")),
    "lacks": (_("{name} did not have it."), _("You did not have it.")),
    "family": (_("{name} finished a family: {family}."), _("You finished a family: {family}.")),
    "draw": (_("{name} drew a card."), _("You drew a card.")),
    # Translators: the card that was drawn is the one that was asked for.
    "catch": (_("{name} caught {card} in the pond!"), _("You caught {card} in the pond!")),
    "pair": (_("{name} laid down a pair of {ranks}."), _("You laid down a pair of {ranks}.")),
    # Translators: a book is all four cards of a rank.
    "book": (_("{name} laid down a book of {ranks}."), _("You laid down a book of {ranks}.")),
    "out": (
        _("{name} ran out of cards and will sit out."),
        _("You ran out of cards and will sit out."),
    ),
}


# What a rank is called in each of its roles in a sentence.


def plural(rank: str, names: "Names" = None) -> str:
    """Names a rank as a player asks for it: "sevens"."""
    return _form(_ASKED, rank, names)


def of_a_set(rank: str, names: "Names" = None) -> str:
    return _form(_OF_A_SET, rank, names)


def some(rank: str, count: int = 1, names: "Names" = None) -> str:
    if count <= 1:
        return _form(_ONE, rank, names)
    # Translators: {ranks} is in its "asked for" form. If a number cannot agree with every rank,
    # write "{ranks} (2 cards)".
    several = (_("two {ranks}"), _("three {ranks}"), _("four {ranks}"))
    return several[count - 2].format(ranks=plural(rank, names))


def cards_named(cards: list[str], names: "Names" = None) -> str:
    return text.listed(
        [text.isolated(names[card]) if names else text.card_name(card) for card in cards]
    )


def _form(forms: tuple[str, ...], rank: str, names: "Names") -> str:
    if rank[1:]:
        # Translators: the same as "asked for" and "one card", for one exact card. {card} is like
        # "sheep" or "queen of hearts", and cannot be declined.
        asked, given = pgettext("asked for", "the {card}"), pgettext("one card", "the {card}")
        return (asked if forms is _ASKED else given).format(card=cards_named([rank], names))
    if names:
        return forms[-1].format(picture=text.isolated(names.get(rank) or names[rank + "C"]))
    return forms[RANKS.index(rank)]


# During play.


def own_name(game: "GoFish") -> str:
    """The name of a game that has no pond, or "" for Go Fish."""
    return "" if game.stock else HAPPY_FAMILIES if game.asks == "card" else AUTHORS


def rules_line(game: "GoFish") -> str:
    if own_name(game) or game.asks == "card":
        return own_name(game) or _("Books of four")
    if game.set_size == 2:
        return TWO_OF_A_KIND
    return _("Books of four") if game.give_all else _("Books of four, one card at a time")


def rules_in_a_sentence(game: "GoFish") -> str:
    if own_name(game) or game.asks == "card":
        return own_name(game) or _("books of four")
    if game.set_size == 2:
        # Translators: these three are the {rules} of "{deal}: {rules}, {count} cards each."
        return pgettext("kind of Go Fish", "pairs")
    return _("books of four") if game.give_all else _("books of four, one card at a time")


def aim(game: "GoFish") -> str:
    if game.asks == "card":
        return _("Ask for a card that one of your families lacks. Most whole families wins.")
    if game.set_size == 2:
        return _("Ask for a card like one of yours. Whoever collects most pairs wins.")
    return _("Ask for a card like one of yours. Whoever collects most books of four wins.")


def dealt(game: "GoFish", label: str) -> str:
    if game.moves:
        return _("Back to your game.")
    if not game.stock:
        return text.with_full_stop(text.titled(label or _("New game"), own_name(game)))
    # Translators: {deal} is "New game", "Shared deal" or "Replay".
    return ngettext(
        "{deal}: {rules}, {count} card each.",
        "{deal}: {rules}, {count} cards each.",
        game.hand_size,
    ).format(deal=label or _("New game"), rules=rules_in_a_sentence(game), count=game.hand_size)


def sent_fishing(events: "list[Event]", index: int, pond: int = 0) -> bool:
    """Whether the refusal at `index` leads to a draw. `pond` is the pond's size after `events`."""
    return events[index + 1].kind in ("draw", "catch") if index + 1 < len(events) else pond > 0


def sentences(
    events: "list[Event]", called: list[str], names: "Names" = None, pond: int = 0
) -> list[str]:
    """One sentence for each event."""
    return [
        _sentence(event, called, sent_fishing(events, index, pond), names)
        for index, event in enumerate(events)
    ]


def paragraphs(
    events: "list[Event]", called: list[str], names: "Names" = None, pond: int = 0
) -> list[str]:
    """One paragraph for the opening sets, then one for each ask and what came of it."""
    told: list[list[str]] = []
    for event, said in zip(events, sentences(events, called, names, pond)):
        if event.kind == "ask" or not told:
            told.append([])
        told[-1].append(said)
    return [text.running(paragraph) for paragraph in told]


def _sentence(event: "Event", called: list[str], fishing: bool, names: "Names") -> str:
    name, other, kind, count = called[event.seat], called[event.other], event.kind, event.count
    places: dict[str, object] = {"name": name, "other": other, "count": count}
    if kind == "refill":
        forms: tuple[str, ...] = (
            ngettext(
                "{name} ran out and drew {count} card.",
                "{name} ran out and drew {count} cards.",
                count,
            ),
            ngettext(
                "You ran out and drew {count} card.", "You ran out and drew {count} cards.", count
            ),
        )
    elif kind == "set" and count == 4 and names and event.rank in names:
        forms, places["family"] = _TOLD["family"], names[event.rank]
    elif kind == "set":
        forms, places["ranks"] = _TOLD[set_noun(count)], of_a_set(event.rank, names)
    elif kind == "ask":
        forms, places["ranks"] = _TOLD[kind], plural(event.wanted, names)
    elif kind == "refuse" and event.card and not fishing:
        forms = _TOLD["lacks"]
    else:
        forms = _TOLD["fish" if kind == "refuse" and fishing else kind]
        if count and event.rank:
            places["card"] = places["cards"] = some(event.wanted, count, names)
    to_you = len(forms) > 2 and text.is_you(other)
    return forms[1 if text.is_you(name) else 2 if to_you else 0].format(**places)


def privately_drawn(cards: list[str], names: "Names" = None) -> str:
    if names:
        got = text.listed([some(card if card[0] in names else card[0], 1, names) for card in cards])
        # Translators: {cards} is a list of "one card" forms, drawn from the pond.
        return _("You got {cards}.").format(cards=got)
    # Translators: {cards} is one or more names like "queen of hearts", which cannot be declined.
    return _("You got the {cards}.").format(cards=cards_named(cards))


def fished_last_time(cards: list[str], names: "Names" = None) -> str:
    # Translators: a reminder of the player's own draw. {cards} cannot be declined.
    return _("From the pond last time: {cards}.").format(cards=cards_named(cards, names))


def prompt(name: str, asks: str = "rank") -> str:
    # Translators: a family is the cards of one kind, in Happy Families.
    said = _("Choose a family.") if asks == "card" else TAP_A_CARD
    return text.running([text.whose_turn(name), said])


def choose_player(rank: str, names: "Names" = None) -> str:
    return _("Now tap who to ask for {ranks}.").format(ranks=plural(rank, names))


def rank_label(cards: list[str], number: int, total: int, names: "Names" = None) -> str:
    # Translators: a screen reader's name for cards in the hand, and their place along it.
    return _("{cards}, {number} of {total}").format(
        cards=cards_named(cards, names), number=number, total=total
    )


def count_of_cards(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def count_of_sets(count: int, set_size: int, asks: str = "rank") -> str:
    if asks == "card":
        return ngettext("{count} family", "{count} families", count).format(count=count)
    if set_size == 2:
        return text.pair_count(count)
    # Translators: a book is all four cards of a rank.
    return ngettext("{count} book", "{count} books", count).format(count=count)


def set_count(view: "View", seat: int) -> str:
    return count_of_sets(view.scores[seat], view.set_size, view.asks)


def sets_label(view: "View", seat: int, names: "Names" = None) -> str:
    ranks, count = [of_a_set(c[0][0], names) for c in view.sets[seat]], set_count(view, seat)
    # Translators: "2 pairs: sevens and kings". {ranks} is a list of "of a set" forms.
    return _("{sets}: {ranks}").format(sets=count, ranks=text.listed(ranks)) if ranks else count


def seat_label(
    view: "View",
    seat: int,
    name: str,
    level: str,
    rank: str,
    names: "Names" = None,
    face_up: list[str] | None = None,
) -> str:
    """Labels a seat. It repeats the seat's visible words in order, so voice control finds it."""
    held = cards_named(face_up, names) if face_up else ""
    about = text.with_commas(
        [name, level, count_of_cards(view.counts[seat]), held, sets_label(view, seat, names)]
    )
    if not rank:
        return about
    # Translators: a screen reader's name for the button that asks {player}.
    return _("Ask for {ranks}: {player}").format(ranks=plural(rank, names), player=about)


def cannot_be_asked(name: str) -> str:
    return _("{name} has no cards. Tap somebody else.").format(name=name)


def pond_label(count: int) -> str:
    # Translators: the pond is the face-down cards in the middle of the table.
    return ngettext("Pond: {count} card", "Pond: {count} cards", count).format(count=count)


def pass_to(name: str) -> str:
    # Translators: hand the phone or tablet to this player.
    return _("Pass to {name}").format(name=name)


def recap_title(has_played: bool) -> str:
    return _("Since your last turn") if has_played else _("So far")


def show_cards(name: str) -> str:
    return _("I’m {name}: show my cards").format(name=name)


def set_noun(set_size: int) -> str:
    return "pair" if set_size == 2 else "book"


def advice(name: str, rank: str, odds: tuple[str, int], names: "Names" = None) -> str:
    """Words a hint, with how likely it is to find a card. `odds` comes from `bots.odds`."""
    word, tenths = odds
    if word == "certain":
        # Translators: a hint. {name} is sure to hold such a card.
        said = _("Ask {name} for {ranks}: it is certain.")
    elif word == "likely":
        # Translators: a hint. The chance that {name} holds such a card is {tenths} in 10.
        said = _("Ask {name} for {ranks}: it is likely, about {tenths} in 10.")
    elif tenths:
        # Translators: a hint. A long shot is a small chance.
        said = _("Ask {name} for {ranks}: a long shot, about {tenths} in 10.")
    else:
        said = _("Ask {name} for {ranks}: a long shot, under 1 in 10.")
    return said.format(name=name, ranks=plural(rank, names), tenths=tenths)


# Results, and lists of games.


def describe(game: "GoFish") -> str:
    """Describes an unfinished game, for the list of such games."""
    if not game.stock:
        asks = ngettext("{count} ask", "{count} asks", len(game.moves))
        return text.titled(own_name(game), asks.format(count=len(game.moves)))
    # Translators: an unfinished game in a list. An ask is one question; {pond} is a number.
    return ngettext(
        "{rules}: {count} ask, {pond} in the pond",
        "{rules}: {count} asks, {pond} in the pond",
        len(game.moves),
    ).format(rules=rules_line(game), count=len(game.moves), pond=len(game.pond))


def scores_line(game: "GoFish", called: list[str]) -> str:
    order = sorted(range(game.players), key=lambda seat: (-game.scores[seat], seat))
    # Translators: one player's score: "Otter: 12 pairs".
    one = _("{name}: {score}")
    scores = [
        one.format(
            name=called[seat], score=count_of_sets(game.scores[seat], game.set_size, game.asks)
        )
        for seat in order
    ]
    # Translators: ends a list of scores with your full stop.
    return _("{scores}.").format(scores=text.with_commas(scores))


def summary(game: "GoFish", person: int | None) -> str:
    """Returns the text to share, which gives away no card and no player's name."""
    title = ngettext(
        "Go Fish ({rules}, {count} player)", "Go Fish ({rules}, {count} players)", game.players
    ).format(rules=rules_in_a_sentence(game), count=game.players)
    scores = "–".join([str(score) for score in sorted(game.scores, reverse=True)])
    if not game.over:
        # Translators: sent to a friend with a link. {game} is "Go Fish (pairs, 2 players)".
        return _("{game}: try this deal.").format(game=title)
    if person is None:
        # Translators: {scores} is like "14–12".
        return _("{game}: it ended {scores}.").format(game=title, scores=scores)
    mine = count_of_sets(game.scores[person], game.set_size, game.asks)
    # Translators: {sets} is like "14 pairs". The writer may be of any gender.
    return _("{game}: I made {sets}, and it ended {scores}.").format(
        game=title, sets=mine, scores=scores
    )


def why_it_ended(game: "GoFish", called: list[str]) -> str:
    """Explains an end that came before every card was down. Otherwise it is ""."""
    if not (game.pond or any(game.hands)):
        return ""
    if all(game.hands):
        return _("The pond is empty, so the game is over.")
    empty = [called[seat] for seat, hand in enumerate(game.hands) if not hand]
    if text.YOU in empty:
        return _("You have no cards left, so the game is over.")
    return _("{name} has no cards left, so the game is over.").format(name=empty[0])


def summary_of(table: "GoFishTable") -> str:
    said = summary(table.game, table.people[0] if len(table.people) == 1 else None)
    was_practice = table.over and table.sitting.origin == "replay"
    return text.running([said, WAS_PRACTICE if was_practice else ""])
