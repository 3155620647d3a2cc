"""What Learn says."""

from pairs_core import text
from pairs_core.language import _, ngettext

LEARN = _("Learn")
# Translators: the title of a check of what was learnt on earlier days.
REVISING = _("Revision")
GUEST = _("Guest")
WHO = _("Who is learning?")
IS_IT_YOURS = _("A guest has learnt this here. Was that you?")
# Translators: each of these is the one instruction on the screen. Address a child.
PROMPTS = {
    "meet": _("Look at these. Tap a card to hear it."),
    "match": _("Match the pairs."),
    "pick": _("Pick its partner."),
    "listen": _("Tap a card to hear it, and then choose."),
    "type": _("Type its partner."),
    "missed": _("These two go together."),
    "nearly": _("Nearly! Mind the accents, and type it again."),
}
# Translators: said after an answer.
RIGHT, WRONG = _("Right."), _("Not that one.")
# Translators: two buttons. The first moves on, and the second gives an answer that was typed.
NEXT, CHECK = _("Next"), _("Check")
ALL_KNOWN = _("You know them all!")
NOTHING_DUE = _("Nothing is left to revise.")
NOT_KEEPING = _("This browser is not keeping your progress. Hand in before you leave.")
NAME_NEEDED = _("Your teacher needs your name.")
NOTHING_TO_ASK = _("This deck has nothing that can be asked.")
# Translators: these head the choices of how a deck is learnt.
IN_A_ROUND, QUESTION_SHOWS = _("In each round"), _("The question shows")
ANSWER_BY, ONLY_THESE = _("Answer by"), _("Only these numbers")
SIDES = (_("Side 1"), _("Side 2"))
# Translators: two ways to answer: by tapping one of six cards, or on the keyboard.
PICKING, TYPING = _("Picking"), _("Typing")
# Translators: these head columns of numbers. What is due is waiting to be revised.
STANDING_COLUMNS = [_("Deck"), _("Known"), _("Due")]


def known(count: object, total: int) -> str:
    # Translators: how many pairs of a deck the player has learnt.
    return _("{known} of {total} known").format(known=count, total=total)


def due(count: int) -> str:
    # Translators: how many pairs are waiting to be revised.
    return _("Due: {number}").format(number=count) if count else ""


def still_to_do(count: int) -> str:
    # Translators: pairs that are known, but for example were picked and must now be typed.
    return _("Still to do this way: {number}").format(number=count) if count else ""


def come_back_in(days: int) -> str:
    if days == 1:
        return _("Come back tomorrow to revise.")
    said = ngettext(
        "Come back in {count} day to revise.", "Come back in {count} days to revise.", days
    )
    return said.format(count=days) if days else ""


def left_out(count: int) -> str:
    said = _("Pairs left out, as every choice for them would be right: {number}.")
    return said.format(number=count)


def times_missed(count: int) -> str:
    # Translators: beside a pair that the player got wrong.
    return _("Missed: {number}").format(number=count)


def you_gave(answer: str) -> str:
    return _("Your answer: {answer}").format(answer=text.isolated(answer)) if answer else ""


def broken_link(cause: str) -> str:
    # Translators: {cause} is one of the messages with the context "broken link".
    return _("That link is broken: {cause}.").format(cause=cause)


def is_learning(name: str) -> str:
    # Translators: a button's label for screen readers. {name} cannot be declined.
    return _("Learning: {name}. Be someone else").format(name=text.isolated(name))
