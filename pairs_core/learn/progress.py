"""Learn's part of the Progress sheet."""

from pairs_core.learn.lesson import lessons_of
from pairs_core.play.progress import Block
from pairs_core.play.world import World
from pairs_core.text import learn as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.saves.people import Person


def blocks(world: World, person: "Person | None") -> list[Block]:
    """A table of the person's courses, or of a guest's for None."""
    lessons = sorted(lessons_of(world, person), key=lambda each: (each.title, each.sides))
    rows = [[each.title, f"{each.known}/{each.total}", each.due()] for each in lessons]
    return [Block("figures", words.LEARN, [words.STANDING_COLUMNS] + rows)] if rows else []
