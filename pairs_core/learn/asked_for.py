"""What an address asks Learn for: a deck and the way to learn it, or all that is due."""

from pairs_core.decks.library import Library
from pairs_core.learn import learners, subjects
from pairs_core.learn.lesson import Lesson, lessons_of
from pairs_core.learn.study import Study
from pairs_core.learn.subjects import FINDER, Subject
from pairs_core.learn.way import FIELDS, Way
from pairs_core.links import Link, read_seed
from pairs_core.play.deck_choices import SHOWS, SIDES_OF_WORDS, WORDS
from pairs_core.play.world import World
from pairs_core.saves.checks import or_none

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.saves.people import Person


class AskedFor:
    """Raises BadData if the link is broken. The deck of a link joins the shelf.

    A link with "play=learn" `sets_work`, so whatever it leaves out is as usual. Any other address
    changes only what it names.
    """

    def __init__(self, world: World, link: Link) -> None:
        self._world, self.sets_work = world, link.says("play", "learn")
        self.is_revising = not (self.sets_work or link.has("deck"))
        self.key = self.remark = ""
        if link.has("deck"):
            arrival = FINDER.receive(world, link)
            self.key, self.remark = arrival.key, arrival.remark
        self.way_fields = link.fields(FIELDS)
        fields = link.fields(("seed", "words", "sides"))
        self._seed = or_none(read_seed, fields)
        sides = [side for side in fields.get("sides", "").split("-") if side in SHOWS]
        self._of_the_words_deck = {
            "words": fields["words"] if fields.get("words") in WORDS.values else WORDS.default,
            "sides": "-".join(sides) if len(sides) == 2 else SIDES_OF_WORDS,
        }

    def subject(self) -> Subject | None:
        """It is None if there is no such deck, or no longer one."""
        deck = FINDER.deck_named(self._world, self.key, self._of_the_words_deck)
        return Subject(self._world, deck) if deck else None

    def study_for(self, person: "Person | None") -> Study | None:
        """Nothing is stored until its lessons `start`."""
        world, subject = self._world, self.subject()
        if self.is_revising:
            return Study(world, list(lessons_of(world, person)), is_revising=True)
        if subject is None:
            return None
        subjects.hand_down(world, subject.code)
        lesson = Lesson(world, person, subject, seed=self._seed)
        lesson.set_work(
            Way(self.way_fields if self.sets_work else lesson.way.values | self.way_fields)
        )
        return Study(world, [lesson])

    def has_been_begun_by(self, person: "Person | None") -> bool:
        subject, begun = self.subject(), learners.courses_of(self._world, person)
        return any(subject is None or name == subject.name for name, _sides in begun)

    def is_out_of_date(self, study: Study) -> bool:
        """Whether any of its decks has been edited or deleted."""
        library = Library(self._world)
        return any(
            library.find(each.subject.deck.key) != each.subject.own for each in study.lessons
        )
