"""What Learn and its homework say."""

from pairs_core import text
from pairs_core.language import _, ngettext
from pairs_core.text.pairs import turn_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.learn.homework import Work

NEXT_ROUND = _("Next round")
ALL_KNOWN = _("You know them all!")
NAME_FIRST = _("Type your name first.")
COPIED = _("Copied. Paste it into a message to your teacher.")
COPY_BY_HAND = _("Copy the message, and send it to your teacher.")
# Translators: the headings of two tables of homework: pupils, and then the words that they missed.
PUPIL_COLUMNS = [_("Name"), _("Result"), _("Missed")]
WORD_COLUMNS = [_("Side 1"), _("Side 2"), _("Pupils who missed it")]
FOR_OTHER_DECKS = _("Messages for another deck: {number}")
UNREAD = _("Lines that could not be read: {number}")


def known(count: int, total: int) -> str:
    # Translators: how many pairs of a deck the player has learnt.
    return _("{known} of {total} known").format(known=count, total=total)


def back(missed: list[int]) -> str:
    said = ngettext("{count} pair will come back.", "{count} pairs will come back.", len(missed))
    return said.format(count=len(missed)) if missed else ""


def times_missed(count: int) -> str:
    # Translators: beside a pair that the player got wrong.
    return _("Missed: {number}").format(number=count)


def result_of(work: "Work") -> str:
    if work.is_learnt:
        return known(work.pairs, work.pairs)
    return text.with_commas([text.pair_count(work.pairs), turn_count(work.turns)])


def message(title: str, work: "Work", deck: str) -> str:
    said = [text.with_full_stop(text.titled(title, result_of(work)))]
    said += [text.with_full_stop(times_missed(len(work.missed)))] if work.missed else []
    return text.running(said + [work.written(deck)])


def handed_in(pupils: int, repeats: int) -> str:
    said = [_("Pupils who finished: {number}.").format(number=pupils)]
    said += [_("Repeats left out: {number}.").format(number=repeats)] if repeats else []
    return text.running(said)
