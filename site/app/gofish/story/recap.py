"""Pictures for the hand-over's recap, for those who cannot read it."""

from app.browser import dom
from app.shell.drawing import art
from app.shell.drawing.looks import Looks
from pairs_core.gofish.staged import StagedTable
from pairs_core.play.session import Session


def illustrate_recap(table: StagedTable, session: Session, looks: Looks) -> None:
    """Starts each ask's paragraph with pictures of who asked whom for what, and the answer."""
    recap = dom.by_id("recap")
    if table.handing_to is None or recap.querySelector(".told"):
        return
    events = table.since_last_turn(table.handing_to)
    asks = [index for index, event in enumerate(events) if event.kind == "ask"]
    for index, line in zip(asks[::-1], dom.find_all(recap, "li")[::-1]):
        ask, kinds = events[index], [event.kind for event in events[index + 1 : index + 2]]
        answer = "yes" if "give" in kinds else "no" if kinds else ""
        asker, asked = [
            art.whole_token(session.avatars[seat], session.colours[seat])
            for seat in (ask.seat, ask.other)
        ]
        line.insertAdjacentHTML(
            "afterbegin",
            f'<span class="told" aria-hidden="true">{asker}'
            f'<span class="face">{looks.rank_markup(ask.wanted)}</span>'
            f'{art.icon("towards")}{asked}<b class="mark {answer}"></b></span>',
        )
