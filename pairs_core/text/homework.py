"""What a homework message says, and what a teacher is told about a class's results."""

from pairs_core import text
from pairs_core.language import _, pgettext
from pairs_core.text import learn
from pairs_core.text.pairs import turn_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.learn.homework import Work
    from pairs_core.learn.way import Way

NAME_FIRST = _("Type your name first.")
COPIED = _("Copied. Paste it into a message to your teacher.")
COPY_BY_HAND = _("Copy the message, and send it to your teacher.")
NO_ROOM = _("This browser’s storage is full or blocked, so nothing was added. Keep the messages.")
TOO_LONG = _("That is more than 300,000 characters, so nothing was added. Paste it in parts.")
# Translators: the headings of a table of homework.
NAME, RESULT, MISSED, NOTES = _("Name"), _("Result"), _("Missed"), _("Notes")
RIGHT_ANSWERS, ANSWERS_GIVEN = _("Right answers"), _("Answers given")
# Translators: a pupil knows the whole deck. It may be said of anyone, so use a noun if need be.
FINISHED = _("Finished")
KNOWN, OF_ALL = learn.STANDING_COLUMNS[1], _("Pairs set")
WORD_COLUMNS = [learn.SIDES[0], learn.SIDES[1], _("Pupils who missed it")]
REMOVE = _("Remove")
ALL_RESULTS = _("All results")
FOR_OTHER_DECKS = _("Messages for another deck: {number}")
DAMAGED = _("Damaged messages, to ask for again: {number}")
CHAT = _("Lines with no message: {number}")
# Translators: a button that parts the rows of one name, which had been joined.
SEPARATE = _("Separate")
_KINDS_OF_GAME = {"u": pgettext("cards", "Face up"), "d": pgettext("cards", "Face down")}


def result_of(work: "Work") -> str:
    if not work.is_a_game:
        return learn.known(work.known, work.total)
    facts = [text.pair_count(work.pairs), turn_count(work.turns), _KINDS_OF_GAME.get(work.kind, "")]
    return text.titled(_("One game"), text.with_commas(facts))


def right_answers(work: "Work") -> str:
    # Translators: right answers, out of all that were given.
    said = _("{right} of {answers} right").format(right=work.right, answers=work.answers)
    return said if work.answers else ""


def not_counted(work: "Work") -> list[str]:
    """Says how many items a course calls known that its message does not."""
    counts = [
        (_("Matched but not checked: {number}"), work.matched),
        # Translators: for example, picked when they should have been typed.
        (_("Known only in another way: {number}"), work.otherwise),
    ]
    return [said.format(number=count) for said, count in counts if count]


def differences(way: "Way", other: "Way") -> list[str]:
    """Says how work was done, in whatever respects that is not the `other` way."""
    said = []
    if way.is_typed != other.is_typed:
        said.append(learn.TYPING if way.is_typed else learn.PICKING)
    if way.side != other.side:
        said.append(text.titled(learn.QUESTION_SHOWS, learn.SIDES[way.side - 1]))
    if way.only != other.only:
        numbers = _numbers(way.only)
        said.append(text.titled(learn.ONLY_THESE, numbers) if numbers else _("All the numbers"))
    return said


def with_numbers(title: str, only: list[int]) -> str:
    return text.titled(title, _numbers(only)) if only else title


def pairs_now(count: int) -> str:
    # Translators: beside a pupil's result, if the deck has grown since.
    return _("Pairs in the deck now: {number}").format(number=count)


def another_way(said: list[str]) -> str:
    return text.titled(_("Done another way"), text.with_commas(said)) if said else ""


def message(title: str, work: "Work", usual: "Way") -> str:
    said = [text.titled(text.isolated(title), result_of(work)), right_answers(work)]
    said += [learn.times_missed(len(work.missed))] if work.missed else []
    said += not_counted(work) + differences(work.way, usual)
    sentences = text.running([text.with_full_stop(each) for each in said if each])
    # The part in brackets runs from left to right, whatever is in it or around it.
    name = text.isolated(work.name)
    code = (
        work.text if name == work.name else f"\u2066{work.text.replace(work.name, name, 1)}\u2069"
    )
    return ("\u200f" if text.RIGHT_TO_LEFT else "") + text.running([sentences, code])


def standing(pupils: int, finished: int, another: int) -> str:
    said = [_("Handed in: {number}.").format(number=pupils)]
    said.append(_("Pupils who finished: {number}.").format(number=finished))
    if another:
        said.append(_("Of those, in another way: {number}.").format(number=another))
    return text.running(said)


def added(new: list[str], updated: list[str], repeats: int) -> str:
    said = [_("Added: {names}.").format(names=_listed(new))] if new else []
    said += [_("Updated: {names}.").format(names=_listed(updated))] if updated else []
    said += [_("Repeats left out: {number}.").format(number=repeats)] if repeats else []
    return text.running(said) or _("Nobody was added.")


def remove(name: str) -> str:
    # Translators: a button that takes a pupil out of a table of results.
    return text.titled(REMOVE, text.isolated(name))


def join_with(name: str) -> str:
    # Translators: a button: this row and the row of {name} are the same pupil.
    return _("Join with {name}").format(name=text.isolated(name))


def missed_in(title: str) -> str:
    """Names a deck of what a class missed."""
    return text.titled(MISSED, title)


def _listed(names: list[str]) -> str:
    return text.with_commas([text.isolated(name) for name in names])


def _numbers(only: list[int]) -> str:
    return text.with_commas([str(number) for number in only])
