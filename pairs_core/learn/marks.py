"""What a course knows about one item."""

from pairs_core.errors import BadData
from pairs_core.saves.checks import sequence, whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Row = list[Any]  # a mark as it is stored

WRONG, KNOWN = -1, 2  # the ends of a run
DAYS_UNTIL_DUE = (1, 3, 7, 16, 35, 90)
LARGEST = 10**9
# A form is how a question is put: the side that is shown, and whether the answer is typed.
FORMS = ((1, False), (1, True), (2, False), (2, True))
_NO_PROOFS = "0" * len(FORMS)


class Mark:
    """`run` counts right answers in a row, up to KNOWN. It is WRONG after a wrong one.

    `proofs` has a digit for each of FORMS, which counts those of the run that were given in it.
    `due` is a day. It is 0 until the item is first known, and stays set if the item is then missed.
    """

    def __init__(self, digest: str) -> None:
        self.digest = digest  # of the item's text, so that an edit is noticed
        self.day = self.changes = 0  # these two say which of two copies is the later
        self.round = 0  # the last in which it was asked
        self.run, self.proofs, self.misses = 0, _NO_PROOFS, 0
        self.stage = self.due = 0  # the stage is a place in DAYS_UNTIL_DUE

    @property
    def is_known(self) -> bool:
        return self.run == KNOWN

    @property
    def is_only_matched(self) -> bool:
        """Whether an earlier release called it known, and it has not been checked since."""
        return self.is_known and self.proofs == _NO_PROOFS

    @property
    def has_lapsed(self) -> bool:
        return self.due > 0 and not self.is_known

    def is_proved(self, form: int) -> bool:
        return int(self.proofs[form]) == KNOWN

    def is_due(self, today: int) -> bool:
        return self.is_known and self.due <= today

    def right(self, form: int, in_round: int, today: int) -> None:
        is_due, step = self.is_due(today), KNOWN if self.is_only_matched else 1
        if is_due or self.round < in_round:
            # Whoever can type an answer could have picked it, but not the other way about.
            for each in {form, FORMS.index((FORMS[form][0], False))}:
                count = min(int(self.proofs[each]) + step, KNOWN)
                self.proofs = self.proofs[:each] + str(count) + self.proofs[each + 1 :]
            if is_due or self.run == KNOWN - 1:
                self.stage = min(self.stage + 1, len(DAYS_UNTIL_DUE) - 1) if is_due else 0
                self.due = today + DAYS_UNTIL_DUE[self.stage]
            self.run = min(max(self.run, 0) + 1, KNOWN)
        self._note(in_round, today)

    def wrong(self, in_round: int, today: int) -> None:
        self.run, self.proofs, self.misses = WRONG, _NO_PROOFS, self.misses + 1
        self._note(in_round, today)

    def pass_over(self, in_round: int, today: int) -> None:
        """An answer counted neither way, so the item is put off until another round or day."""
        if self.is_due(today):
            self.due = today + 1
        self._note(in_round, today)

    def follow(self, digest: str) -> None:
        """An item whose text has changed must be learnt again. It keeps its misses."""
        if self.digest not in ("", digest):
            self.run, self.proofs, self.round = WRONG, _NO_PROOFS, 0
            self.changes += 1
        self.digest = digest

    def to_row(self) -> "Row":
        numbers = [self.day, self.changes, self.run, self.misses, self.round, self.stage, self.due]
        return list(numbers) + [self.proofs, self.digest]

    def _note(self, in_round: int, today: int) -> None:
        self.round, self.day = max(self.round, in_round), max(self.day, today)
        self.changes += 1


def from_row(row: "Row") -> Mark:
    mark = Mark(row[-1])
    mark.day, mark.changes, mark.run, mark.misses, mark.round, mark.stage, mark.due = row[:7]
    mark.proofs = row[7]
    return mark


def checked_row(value: object) -> "Row":
    row = sequence(value)
    if len(row) != 9 or not (isinstance(row[7], str) and isinstance(row[8], str)):
        raise BadData("a mark is damaged")
    for number in row[:2] + row[3:7]:
        whole(number, 0, LARGEST)
    whole(row[2], WRONG, KNOWN)
    whole(row[5], 0, len(DAYS_UNTIL_DUE) - 1)
    if len(row[7]) != len(FORMS) or row[7].strip("012"):
        raise BadData("a mark is damaged")
    return row


def later_row(one: "Row", other: "Row") -> "Row":
    """Neither copy's misses are lost. Of two answers at one moment, a wrong one prevails.

    A later copy that was never wrong, such as a guest's, takes nothing away from an earlier one.
    """
    if one == other:
        return one

    def lateness(row: "Row") -> "tuple[int, int, int, Row]":
        mark = from_row(row)
        return mark.day, mark.changes, -mark.run if mark.changes else mark.run, row

    earlier, mark = map(from_row, sorted([one, other], key=lateness))
    if not mark.misses and mark.digest == earlier.digest:
        mark.proofs = "".join([max(digits) for digits in zip(mark.proofs, earlier.proofs)])
        standings = [(each.run, each.stage, each.due) for each in (mark, earlier)]
        mark.run, mark.stage, mark.due = max(standings)
    mark.misses = max(mark.misses, earlier.misses)
    return mark.to_row()
