"""Learn, which is Pairs played face up in rounds until the whole deck is known.

A round's table has `round`: its course as it stood before the deal, with the round's `items` and
the `key` that the course is stored under.
"""

from pairs_core.cards import matching_groups
from pairs_core.decks.deck import Deck
from pairs_core.decks.items import as_side
from pairs_core.decks.library import Library
from pairs_core.decks.own import part_of
from pairs_core.learn import course as courses
from pairs_core.learn import rounds
from pairs_core.learn.course import COURSES
from pairs_core.learn.homework import short_code
from pairs_core.links import written
from pairs_core.pairs.options import GRID
from pairs_core.pairs.rules import Pairs, deal
from pairs_core.pairs.saves import SAVES
from pairs_core.pairs.table import PairsTable, table_from_data
from pairs_core.play.world import World
from pairs_core.saves.checks import or_none, usable
from pairs_core.saves.copies import DROPPED, OPEN
from pairs_core.table import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.learn.course import Course
    from pairs_core.shapes import SavedGame, Values


def code_of(world: World, deck: Deck) -> str:
    """Tells a deck's items from any other's, on any device and in any language."""
    own = Library(world).find(deck.key)
    sides = [sorted(as_side(side).items()) for item in own["items"] for side in item] if own else []
    named = ["\t".join([value for _, value in side]) for side in sides]
    built_in = written([field for field in deck.link if field[0] != "sides"]).partition("=")[2]
    return short_code("\n".join(named) or built_in, 5)


def deal_round(world: World, sitting: Sitting, options: "Values", deck: Deck) -> PairsTable:
    """Deals the person's next round. If the course is finished, the round is over already."""
    player = sitting.seats[0]
    key = f"{player.id if player.name else ''}:{code_of(world, deck)}:{'-'.join(deck.sides)}"
    count = len(deck.items)
    course = _latest(world, key, count) or courses.fresh(count, world.now().time)
    name, size = courses.in_use(course), GRID.number_in(options)
    if name == "practice":
        size = min([size] + [grid for grid in GRID.values if grid >= courses.progress(course)[1]])
    items = rounds.next_round(deck, course[name], course["missed"], size, sitting.seed)
    while len(items) < GRID.values[0] and not courses.is_finished(course):
        # This item shares a face with every other, so no round can test it.
        course = course | {name: rounds.after_round(course[name], items, [], items)}
        items = rounds.next_round(deck, course[name], [], size, sitting.seed)
    items = items if len(items) > 1 else deck.pick(GRID.values[0], sitting.seed)
    items = sorted(items[: max([grid for grid in GRID.values if grid <= len(items)])])
    own = Library(world).find(deck.key)
    own_deck = part_of(own, deck.key, items) if own else None
    table = PairsTable(sitting, deal(len(items), sitting.seed), options, own_deck)
    table.round = dict(course, round=course["round"] + 1, key=key, items=items)
    if courses.is_finished(course):  # there is nothing to play, so show the end
        for position in sorted(range(2 * len(items)), key=lambda at: table.game.kinds[at]):
            table.tap(position)
    return table


def course_of(table: PairsTable) -> "Course":
    """The course, with this round's moves so far. Raises BadData if the saved round is damaged."""
    course = courses.checked(table.round)
    name, items = courses.in_use(course), course.pop("items", [])
    missed, matched = missed_and_matched(table.game, items)
    marks = rounds.after_round(course[name], items, missed, matched)
    # A round that was left early still owes the misses that it was dealt for.
    missed += [n for n in course["missed"] if n not in missed + matched]
    kept = {field: course[field] for field in courses.fresh(0, 0)}
    return kept | {name: marks, "missed": missed}


def missed_and_matched(game: Pairs, items: list[int]) -> tuple[list[int], list[int]]:
    """A wrong pairing counts against both of its items."""
    pairs = matching_groups(game.cards, game.by_colour)
    item_of = {card: item for pair, item in zip(pairs, items) for card in pair}
    found: dict[str, set[int]] = {"miss": set(), "match": set()}
    for first, second in zip(game.flips[::2], game.flips[1::2]):
        cards = first.card, second.card
        found[second.kind].update([item_of[card] for card in cards if card in item_of])
    return sorted(found["miss"]), sorted(found["match"])


def keep(world: World, table: PairsTable, course: "Course") -> None:
    world.store.add(COURSES.member(table.round.get("key")), course)


def practise(world: World, table: PairsTable, only_the_hard: bool) -> None:
    """Has the next deal go through the deck again. What was learnt can still be handed in."""
    course = course_of(table)
    latest = _latest(world, str(table.round.get("key")), len(course["marks"])) or course
    keep(world, table, courses.with_practice(courses.further(course, latest), only_the_hard))


def unfinished_round(world: World, course: object) -> int | None:
    """The key of the latest round of this course that was set aside half-way."""
    for game in SAVES.keeper(world).games(OPEN):
        saved_round = game.get("round")
        if isinstance(saved_round, dict) and saved_round.get("key") == course and not game["over"]:
            return game["key"]
    return None


def course_if_any(table: PairsTable) -> "Course | None":
    """The table's course, unless it is no round of Learn or its round is damaged."""
    return or_none(course_of, table) if table.round else None


def _latest(world: World, key: str, items: int) -> "Course | None":
    """The stored course, or one that a round which was left unfinished has taken further."""
    games = SAVES.keeper(world).games(OPEN, DROPPED)
    games = [game for game in games if isinstance(game.get("round"), dict)]
    found = usable([game for game in games if game["round"].get("key") == key], _course_in)
    latest: Course | None = None
    for course in found + [world.store.read(COURSES.member(key))]:
        if course and len(course["marks"]) == items:
            latest = courses.further(latest or course, course)
    return latest


def _course_in(game: "SavedGame") -> "Course":
    return course_of(table_from_data(game))
