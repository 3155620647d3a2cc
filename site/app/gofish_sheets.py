"""The sheets that only Go Fish has: the set-up and the log."""

from app import dom
from app.seat_form import SeatForm
from pairs_core.gofish import rules
from pairs_core.text import gofish as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.dom import Actions, Element
    from app.gofish_page import GoFishPage

_OPTIONS = ("hand_size", "set_size", "give_all")


def gofish_actions(page: "GoFishPage") -> "Actions":
    session, seats = page.session, SeatForm()
    # An option follows its usual value until the player has picked it in this sheet.
    picked: set[str] = set()

    def open_set_up() -> None:
        picked.clear()
        seats.fill(session.lineup)
        for name in _OPTIONS:
            dom.check(name, int(session.setup[name]))
        dom.open_sheet("set-up")

    def change_players(radio: "Element") -> None:
        seats.refresh()
        if "hand_size" not in picked:
            dom.check("hand_size", rules.usual_hand_size(int(radio.value)))

    def change_set(radio: "Element") -> None:
        if "give_all" not in picked:
            dom.check("give_all", int(rules.usual_give_all(int(radio.value))))

    def deal() -> None:
        hand_size, set_size, give_all = [int(dom.checked(name)) for name in _OPTIONS]
        session.set_up(
            {
                "seats": seats.read(),
                "hand_size": hand_size,
                "set_size": set_size,
                "give_all": bool(give_all),
            }
        )

    def open_log() -> None:
        told = words.paragraphs(session.table.events(), page.names)
        dom.put_lines(dom.by_id("log-list"), told[::-1] or [words.NOTHING_YET])
        dom.open_sheet("log")

    return {
        "set-up": lambda _: open_set_up(),
        "players": change_players,
        "seat": lambda _: seats.refresh(),
        "set_size": change_set,
        "hand_size": lambda radio: picked.add(radio.name),
        "give_all": lambda radio: picked.add(radio.name),
        "deal": lambda _: page.deal(deal),
        "log": lambda _: open_log(),
    }
