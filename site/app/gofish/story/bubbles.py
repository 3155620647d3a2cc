"""Speech bubbles over the pond that show who asks whom for what, and what comes of it."""

from app.browser import dom
from app.browser.dom import escaped
from app.gofish.board.board import Board
from app.gofish.choice import Choice
from app.shell.drawing import art
from app.shell.drawing.looks import Looks
from pairs_core.gofish import Event
from pairs_core.gofish.staged import StagedTable
from pairs_core.play.session import Session
from pairs_core.text import gofish as words
from pairs_core.text import runs
from pairs_core.text.families import A_FAMILY, MY_TURN

_ANSWERS = {"give": "yes", "refuse": "no"}
_ANSWER = '<b class="mark"></b>'  # CSS draws it as a question mark, a tick or a cross
_BACK = '<span class="back"></span>'


class Bubbles:
    """Draws the ask between its two players, and each remark beside the player who makes it."""

    def __init__(self, session: Session, board: Board, choice: Choice, looks: Looks) -> None:
        self._session, self._board, self._choice, self._looks = session, board, choice, looks
        self._drawn: dict[str, object] = {}

    def draw(self, table: StagedTable) -> None:
        choice, exchange = self._choice, table.latest_exchange()
        fished, ask, remark, answer = table.fished_while_away(), "", "", ""
        # Once the turn has moved on, nobody is still speaking.
        past = len(exchange) > 1 and table.sight().turn != exchange[0].seat
        if table.can_ask and choice.rank:
            target, tenths = choice.hint or (-1, -1)
            ask = self._ask(Event("ask", table.game.turn, target, choice.rank), tenths)
            exchange, past = [], False
        elif fished:
            remark = self._bubble(table.game.turn, art.icon("rod") + self._cards(fished))
        elif not (table.over or table.handing_to is not None):
            if exchange:
                ask = self._ask(exchange[0])
                answer = _ANSWERS[exchange[1].kind] if len(exchange) > 1 else ""
            if not (past and exchange[-1].kind == "draw"):
                remark = self._remark(table, exchange)
        asked = len(table.events()) - len(exchange)  # so that a repeated ask is drawn again
        self._fill("ask", ask, asked)
        self._fill("remark", remark, asked)
        dom.mark("ask", "data-answer", answer)
        dom.flag("ask", "data-past", past)

    def said_in(self, event: Event) -> str:
        """The deck's own question, yes or no for this event, if it has one."""
        face = self._looks.faces.get(event.rank + "C")
        return dict(zip(("ask", "give", "refuse"), face.exchange if face else ())).get(
            event.kind, ""
        )

    def _ask(self, event: Event, tenths: int = -1) -> str:
        """Returns the markup of an ask, or of a hint if a chance in `tenths` is given."""
        session, slots, seat = self._session, self._board.seats.slots, event.seat
        rays = f'<i class="tail" data-slot="{slots[seat]}"></i>'
        if event.other >= 0:
            rays += f'<i class="arrow" data-slot="{slots[event.other]}"></i>'
        if tenths < 0:
            # No avatar goes beside the card, where it could be taken for another animal card.
            asked = self._rank(event.wanted) + _worded(self.said_in(event), "question") + _ANSWER
            speech = f'<div class="speech">{asked}</div>'
        else:
            idea = art.icon("bulb") + self._rank(event.wanted) + _pie(tenths)
            speech = f'<div class="speech idea">{idea}</div>'
        return f'<div data-colour="{session.colours[seat]}">{rays}{speech}</div>'

    def _remark(self, table: StagedTable, exchange: list[Event]) -> str:
        """Returns the bubble for the latest event that a player remarks on, or ""."""
        events = exchange or (table.events() if table.waiting == "deal" else [])
        told = [event for event in events if event.kind not in ("ask", "draw")]
        if not told:
            return ""
        event, pond = told[-1], table.sight().pond_count
        said = self.said_in(event)
        if event.kind == "refuse":
            if words.sent_fishing(events, 1, pond):
                return self._bubble(event.seat, art.icon("rod"), said or words.GO_FISH)
            no = '<b class="mark no"></b>'
            if passes_the_turn(table, event):
                return self._bubble(event.seat, no + art.icon("turn", "my-turn"), said or MY_TURN)
            return self._bubble(event.seat, no, said or words.NONE_LEFT)
        if event.kind == "refill":
            return self._bubble(event.seat, _BACK * event.count, words.NEW_CARDS)
        if event.kind == "out":
            return self._bubble(event.seat, art.icon("asleep"), words.ALL_DONE)
        cards = self._cards(list(event.cards))
        if event.kind == "catch":
            return self._bubble(event.seat, art.icon("rod") + cards, words.CAUGHT)
        if event.kind == "give":
            return self._bubble(event.seat, cards, said or words.HERE)
        is_family = table.game.asks == "card"
        return self._bubble(
            event.seat, cards, A_FAMILY if is_family else words.SET_DOWN[event.count]
        )

    def _bubble(self, seat: int, pictures: str, said: str = "") -> str:
        slot, colour = self._board.seats.slots[seat], self._session.colours[seat]
        return (
            f'<div data-slot="{slot}" data-colour="{colour}"><i class="tail"></i>'
            f'<div class="speech"><span class="pictures">{pictures}</span>{_worded(said, "")}</div>'
            "</div>"
        )

    def _rank(self, rank: str) -> str:
        return f'<span class="face">{self._looks.rank_markup(rank)}</span>'

    def _cards(self, cards: list[str]) -> str:
        return "".join([f'<span class="face">{self._looks.markup(card)}</span>' for card in cards])

    def _fill(self, name: str, markup: str, asked: int) -> None:
        if self._drawn.get(name) != (markup, asked):
            self._drawn[name] = (markup, asked)
            dom.by_id(name).innerHTML = markup


def passes_the_turn(table: StagedTable, event: Event) -> bool:
    """Whether this is a refusal that gives the turn straight to the player who was asked."""
    return event.kind == "refuse" and table.game.turn_to == "asked" and not table.game.stock


def _worded(said: str, css: str) -> str:
    """The words may be in a deck's language."""
    for run, code in [each for each in runs(said) if each[0]]:
        language = f' lang="{code}"' if code else ""
        kept_together = escaped(run).replace(" ?", "&nbsp;?").replace(" !", "&nbsp;!")
        return f'<span class="{css}" dir="auto"{language}>{kept_together}</span>'
    return ""


def _pie(tenths: int) -> str:
    """Draws a chance in tenths as a pie chart."""
    whole = '<circle cx="10" cy="10" r="9"/>'
    share = f'<circle cx="10" cy="10" r="4.5" pathLength="10" stroke-dasharray="{tenths}.1 10"/>'
    slices = '<circle cx="10" cy="10" r="4.5" pathLength="10" stroke-dasharray=".1 .9"/>'
    drawing = whole + share + slices
    return f'<svg class="pie" data-tenths="{tenths}" viewBox="0 0 20 20">{drawing}</svg>'
