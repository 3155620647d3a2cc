"""Learn, which is Pairs played face up in rounds until the whole deck is known.

A round's table has `round`: its course as it stood before the deal, with the round's `items` and
the `key` that the course is stored under.
"""

from pairs_core.cards import matching_groups
from pairs_core.decks.deck import Deck
from pairs_core.decks.library import Library
from pairs_core.decks.own import part_of
from pairs_core.learn import course as courses
from pairs_core.learn import rounds
from pairs_core.learn.course import COURSES
from pairs_core.learn.subjects import Subject, hand_down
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


def deal_round(world: World, sitting: Sitting, options: "Values", deck: Deck) -> PairsTable:
    """Deals the person's next round. If the course is finished, the round is over already."""
    player, subject = sitting.seats[0], Subject(world, deck)
    hand_down(world, subject.code)
    person, sides = player.id if player.name else "", "-".join(deck.sides)
    key, by_code = [f"{person}:{name}:{sides}" for name in (subject.name, subject.code)]
    latest = _latest(world, key, by_code)
    course = courses.following(latest, subject.labels()) if latest else None
    if course is None or len(course["marks"]) != len(deck.items):
        course = courses.fresh(len(deck.items), world.now().time)
        course = courses.following(course, subject.labels())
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
    fields = list(courses.fresh(0, 0)) + ["labels", "edition"]
    kept = {field: course[field] for field in fields if field in course}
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
    latest = _latest(world, str(table.round.get("key"))) or course
    keep(world, table, courses.with_practice(courses.further(course, latest), only_the_hard))


def is_alike(one: "Values", other: "Values") -> bool:
    """Whether two rounds are of one course, and of one revision of its deck."""
    return all(one.get(field) == other.get(field) for field in ("key", "labels"))


def unfinished_round(world: World, like: "Values") -> int | None:
    """The key of the latest round like this one that was set aside half-way."""
    for game in SAVES.keeper(world).games(OPEN):
        saved_round = game.get("round")
        if isinstance(saved_round, dict) and is_alike(saved_round, like) and not game["over"]:
            return game["key"]
    return None


def course_if_any(table: PairsTable) -> "Course | None":
    """The table's course, unless it is no round of Learn or its round is damaged."""
    return or_none(course_of, table) if table.round else None


def is_round_of(world: World, table: PairsTable, deck: Deck) -> bool:
    """Whether the round's course is for this deck as it is now, so that their items line up."""
    subject, key = Subject(world, deck), str(table.round.get("key"))
    if "labels" in table.round:
        return f":{subject.name}:" in key and table.round["labels"] == subject.labels()
    places = list(range(len(str(table.round.get("marks")))))
    return f":{subject.code}:" in key and subject.numbers == places


def _latest(world: World, key: str, by_code: str = "") -> "Course | None":
    """The stored course, or one that a round which was left unfinished has taken further.

    A round from before its deck had a uid has the key `by_code`.
    """
    games = SAVES.keeper(world).games(OPEN, DROPPED)
    games = [game for game in games if isinstance(game.get("round"), dict)]
    games = [game for game in games if game["round"].get("key") in (key, by_code)]
    found = usable(games, _course_in)
    latest: Course | None = None
    for course in found + [world.store.read(COURSES.member(key))]:
        if course:
            latest = courses.further(latest or course, course)
    return latest


def _course_in(game: "SavedGame") -> "Course":
    return course_of(table_from_data(game))
