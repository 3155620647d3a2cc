"""Go Fish computer players. They get one seat's view and a generator, and nothing else."""

from pairs_core.cards import SUITS
from pairs_core.errors import IllegalMove, is_int, require_kind, require_one_of
from pairs_core.gofish.inference import CERTAIN, Beliefs
from pairs_core.gofish.rules import Event, View
from pairs_core.gofish.trails import RANK_NUMBERS
from pairs_core.gofish.whereabouts import Whereabouts
from pairs_core.gofish.worth import worth_of
from pairs_core.rng import Rng, derive_seed
from pairs_core.seats import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    Ask = tuple[int, str]

# Easy and Normal remember the latest asks: this many, times the number of players.
_EASY_MEMORY = 1
_NORMAL_MEMORY = 3
_EASY_REMEMBERS_ONE_TIME_IN = 4
_NEARLY_AS_LIKELY = 0.05


def choose_ask(level: str, view: View, rng: Rng) -> tuple[int, str]:
    """The (target, rank or card) that a computer of this level asks for."""
    require_one_of("level", level, LEVELS)
    if level == "hard":
        target, rank, _ = hint(view, rng)
        return target, rank
    asks, rng = _legal_asks(view), _for_this_move(view, rng)
    if level == "normal":
        asks = _best_remembered(asks, view, _NORMAL_MEMORY)
    elif rng.below(_EASY_REMEMBERS_ONE_TIME_IN) == 0:
        asks = _best_remembered(asks, view, _EASY_MEMORY)
    return rng.choice(asks)


def hint(view: View, rng: Rng) -> tuple[int, str, str]:
    """Hard's choice as (target, rank, reason).

    | reason  | meaning                                                            |
    | only    | there is no other legal ask                                        |
    | asked   | the target holds the rank: it asked for it or was seen to get it   |
    | deduced | the target holds the rank, by elimination                          |
    | likely  | no ask is certain, and this has the best chance or nearly          |
    | quiet   | another ask has a better chance, but this is the better play       |
    """
    asks, rng = _legal_asks(view), _for_this_move(view, rng)
    if len(asks) == 1:
        return asks[0][0], asks[0][1], "only"
    knowledge = _knowledge(view)
    chances = {ask: _chance(knowledge, ask) for ask in asks}
    asks = view.sensible(asks)
    if not view.pond_count:
        # With nothing left to draw, only asks that can succeed bring the end nearer.
        asks = [ask for ask in asks if chances[ask]]
    worths = [worth_of(ask, chances, knowledge) for ask in asks]
    target, rank = rng.choice(_best(asks, worths))

    chance, best_chance = chances[target, rank], max(chances.values())
    if chance == CERTAIN:
        reason = "asked" if _was_seen(knowledge, target, rank) else "deduced"
    elif best_chance < CERTAIN and chance >= best_chance - _NEARLY_AS_LIKELY:
        reason = "likely"
    else:
        reason = "quiet"
    return target, rank, reason


def odds(view: View, target: int, rank: str) -> tuple[str, int]:
    """How likely a legal ask is to be answered with a card, as a word and in tenths.

    | word      | tenths | meaning                                 |
    | certain   | 10     | the view proves that the target has one |
    | likely    | 5 to 9 | about even, or better                   |
    | long shot | 0 to 4 | less than even                          |
    """
    if (target, rank) not in _legal_asks(view) or not is_int(target, 0, view.players - 1):
        raise IllegalMove(f"this seat cannot ask seat {target!r} for {rank!r}")
    chance = _chance(_knowledge(view), (target, rank))
    if chance == CERTAIN:
        return "certain", 10
    tenths = int(10 * chance + 0.5)
    return ("likely", min(tenths, 9)) if tenths >= 5 else ("long shot", tenths)


def _knowledge(view: View) -> "Beliefs | Whereabouts":
    return Whereabouts(view) if view.asks == "card" else Beliefs(view)


def _chance(knowledge: "Beliefs | Whereabouts", ask: "Ask") -> float:
    if isinstance(knowledge, Whereabouts):
        return knowledge.chance(*ask)
    return knowledge.chance(ask[0], RANK_NUMBERS[ask[1]])


def _was_seen(knowledge: "Beliefs | Whereabouts", target: int, wanted: str) -> bool:
    if isinstance(knowledge, Whereabouts):
        return any(wanted in event.cards for event in knowledge.view.events)
    return bool(knowledge.trails[target].shown[RANK_NUMBERS[wanted]])


def _legal_asks(view: View) -> list[tuple[int, str]]:
    require_kind("view", view, View)
    asks = view.legal_asks()
    if not asks:
        raise IllegalMove("this seat has no ask to make")
    return asks


def _for_this_move(view: View, rng: Rng) -> Rng:
    """Returns a generator for this move, made from `rng` and the number of events so far.

    Without it, a caller who always passes the same seed could get the same failed ask for ever.
    """
    require_kind("rng", rng, Rng)
    return Rng(derive_seed(rng.next(), len(view.events)))


def _best(asks: list[tuple[int, str]], worths: list[float]) -> list[tuple[int, str]]:
    good_enough = max(worths) - 1e-6
    return [ask for ask, worth in zip(asks, worths) if worth >= good_enough]


def _best_remembered(asks: list[tuple[int, str]], view: View, memory: int) -> list[tuple[int, str]]:
    """Keeps the asks for a card lately seen in a hand, or else those not lately refused."""
    start, wanted = len(view.events), memory * view.players
    while start and wanted:
        start -= 1
        if view.events[start].kind == "ask":
            wanted -= 1
    holds: dict[tuple[int, str], float] = {}
    for event in view.events[start:]:
        if event.card:
            _remember_card(event, holds, view.players)
        elif event.kind == "ask":
            holds[event.seat, event.rank] = 1
        elif event.kind == "give" and view.set_size == 4 and not view.give_all:
            holds[event.seat, event.rank] = 0
        elif event.kind in ("refuse", "give", "set"):
            holds[event.seat, event.rank] = -1
    return _best(asks, [holds.get(ask, 0) for ask in asks])


def _remember_card(event: Event, holds: "dict[Ask, float]", players: int) -> None:
    """Notes who has the card and who has not. Whoever asks has some other card of its family."""
    holder = {"give": event.other, "catch": event.seat}.get(event.kind)
    for seat in [event.seat] if holder is None else range(players):
        holds[seat, event.card] = 1 if seat == holder else -1
    if event.kind == "ask":
        for suit in SUITS:
            holds.setdefault((event.seat, event.rank + suit), 0.5)
