"""What Go Fish says during play."""

from pairs_core.gofish.rules import Event, GoFish, View
from pairs_core.play import text

GO_FISH = "Go fish!"
NONE_LEFT = "Sorry, none."
HERE = "Here!"
CAUGHT = "Got it!"
ASK_FOR = "Any"
CHOOSE_PLAYER = "Now tap who to ask."
HIDING_SOON = "Take a last look at your cards."
CHOOSE_CARD_FIRST = "Tap one of your cards first, then who to ask."
FIND_THE_BUTTON = "The next player’s button is just below. With a keyboard, press Tab."


def set_noun(set_size: int) -> str:
    return "pair" if set_size == 2 else "book"


def plural(rank: str) -> str:
    return "sixes" if rank == "6" else text.RANK_NAMES[rank] + "s"


def some(rank: str, count: int = 1) -> str:
    if count > 1:
        return f"{text.RANK_NAMES[str(count)]} {plural(rank)}"
    return f"{'an' if rank in 'A8' else 'a'} {text.RANK_NAMES[rank]}"


def rules_line(game: GoFish) -> str:
    if game.set_size == 2:
        return "Pairs"
    return "Books of four" if game.give_all else "Books of four, one card at a time"


def aim(game: GoFish) -> str:
    sets = "pairs" if game.set_size == 2 else "books of four"
    return f"Ask for a card like one of yours. Whoever collects most {sets} wins."


def dealt(game: GoFish, label: str) -> str:
    if game.moves:
        return "Back to your game."
    return f"{label or 'New game'}: {rules_line(game).lower()}, {game.hand_size} cards each."


def sent_fishing(events: list[Event], index: int) -> bool:
    """Whether a refusal was followed by a draw: with an empty pond it is not."""
    return index + 1 < len(events) and events[index + 1].kind in ("draw", "catch")


def sentences(events: list[Event], called: list[str]) -> list[str]:
    """One sentence for each event."""
    return [_sentence(e, called, sent_fishing(events, index)) for index, e in enumerate(events)]


def paragraphs(events: list[Event], called: list[str]) -> list[str]:
    """One paragraph for the opening sets, then one for each ask and what came of it."""
    told: list[list[str]] = []
    for event, said in zip(events, sentences(events, called)):
        if event.kind == "ask" or not told:
            told.append([])
        told[-1].append(said)
    return [" ".join(paragraph) for paragraph in told]


def _sentence(event: Event, called: list[str], fishing: bool) -> str:
    name, other, kind = called[event.seat], text.as_object(called[event.other]), event.kind
    if kind == "ask":
        return f"{name} asked {other} for {plural(event.rank)}."
    if kind == "give":
        return f"{name} gave {other} {some(event.rank, event.count)}."
    if kind == "refuse":
        return f"{name} had none: go fish!" if fishing else f"{name} had none."
    if kind == "draw":
        return f"{name} drew a card."
    if kind == "catch":
        return f"{name} caught {some(event.rank)} in the pond!"
    if kind == "set":
        return f"{name} laid down a {set_noun(event.count)} of {plural(event.rank)}."
    if kind == "refill":
        return f"{name} ran out and drew {text.counted(event.count, 'card')}."
    return f"{name} ran out of cards and will sit out."


def privately_drawn(cards: list[str]) -> str:
    return f"You got the {text.listed([text.card_name(card) for card in cards])}."


def prompt(name: str) -> str:
    return f"{text.whose_turn(name)} Tap a card to ask for it."


def chosen(rank: str) -> str:
    return f"{text.sentence(plural(rank))}. {CHOOSE_PLAYER}"


def rank_label(cards: list[str], number: int, total: int) -> str:
    held = text.listed([text.card_name(card) for card in cards])
    return f"{held}, {number} of {total}"


def set_count(view: View, seat: int) -> str:
    return text.counted(view.scores[seat], set_noun(view.set_size))


def sets_label(view: View, seat: int) -> str:
    sets, count = view.sets[seat], set_count(view, seat)
    return f"{count}: {text.listed([plural(cards[0][0]) for cards in sets])}" if sets else count


def cards_noun(count: int) -> str:
    return "card" if count == 1 else "cards"


def seat_label(view: View, seat: int, name: str, level: str, rank: str) -> str:
    """It has the words that the seat shows, in their order, for those who speak to click."""
    who, count = f"{name}, {level}" if level else name, view.counts[seat]
    about = f"{who}, {count} {cards_noun(count)}, {sets_label(view, seat)}"
    return f"Ask for {plural(rank)}: {about}" if rank else about


def cannot_be_asked(name: str) -> str:
    return f"{name} has no cards. Tap somebody else."


def pond_label(count: int) -> str:
    return f"Pond: {text.counted(count, 'card')}"


def pass_to(name: str) -> str:
    return f"Pass to {name}"


def recap_title(has_played: bool) -> str:
    return "Since your last turn" if has_played else "So far"


def show_cards(name: str) -> str:
    return f"I’m {name}: show my cards"
