"""The Pairs page."""

from pyscript import document

from app import browser, dom
from app.page import Page
from app.pairs_board import Board
from pairs_core import text
from pairs_core.pairs.session import PairsSession
from pairs_core.text import pairs as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.dom import Actions, Element, Event
    from app.pairs_review import Review


class PairsPage(Page):
    session: PairsSession

    def __init__(self) -> None:
        super().__init__(PairsSession(browser.world()))
        self.board = Board()
        self.review: Review | None = None
        self.actions["pairs"] = lambda radio: self._choose_grid(radio.value)
        self._early_taps = self.board.take_early_taps()
        self._early_size = len(self.board.cards.items)
        self._scores: list[Element] = []
        self._told = 0
        self._was_paused = False

    def act_on_early_input(self) -> None:
        grid = document.documentElement.getAttribute("data-early-grid")
        if grid:
            self._choose_grid(grid)
        super().act_on_early_input()
        table = self.session.table
        if len(table.game.cards) == self._early_size:
            for position in self._early_taps:
                table.tap(position)

    def more_actions(self) -> "Actions":
        from app.pairs_sheets import pairs_actions

        return pairs_actions(self)

    def home(self) -> "Element":
        return self.board.cards.current

    def on_tap(self, button: "Element") -> None:
        position = self.board.cards.place_of(button) if button else None
        if position is None:
            self.session.table.hurry()
        else:
            self.board.cards.select(position)
            self.session.table.tap(position)

    def on_key(self, event: "Event") -> bool:
        return self.board.cards.on_key(event) or bool(self.review and self.review.on_key(event))

    def lay_table(self, announce: bool) -> None:
        table = self.session.table
        self.end_review()
        self.board.lay(len(table.game.cards), table.sitting, self.names)
        self._told, self._was_paused = len(table.game.flips), table.paused
        dom.check("pairs", table.game.pairs)
        dom.show("numbers", table.solo)
        dom.show("scores", not table.solo)
        dom.show("review-button", table.solo)
        dom.show("back", self.can_go_back)
        self._lay_scores()
        if announce:
            turn = "" if table.solo else " " + text.whose_turn(self.names[table.player])
            self.voice.say(words.dealt(table) + turn)

    def end_review(self) -> None:
        self.review = None
        dom.show("review", False)
        dom.show("summary", True)
        dom.by_id("grid").classList.remove("reviewing")

    def draw(self) -> None:
        table, game = self.session.table, self.session.table.game
        self.board.draw(self.review.faces() if self.review else table.faces())
        dom.put("turns", str(game.turns))
        dom.put("left", str(game.left))
        dom.put("best", str(self.session.best(game.pairs) or words.NO_BEST))
        dom.put("status", self._status())
        for seat, row in enumerate(self._scores):
            row.lastElementChild.textContent = str(game.scores[seat])
            dom.set_current(row, seat in game.winners if game.over else seat == table.player)
        self._tell_news()

    def draw_result(self) -> tuple[str, str, bool]:
        table, game = self.session.table, self.session.table.game
        if not table.solo:
            happy = any(table.seats[seat].is_person for seat in game.winners)
            line = text.scores_line(self.names, game.scores, "pair")
            return text.winners_line(self.names, game.winners), line, happy
        line = self._score_line()
        if table.sitting.origin == "daily":
            first = self.session.daily_result(game.pairs, table.day)
            line += " " + words.daily_line(first, table.verdict == "counted", self.session.streak)
        return words.result_title(table), line, True

    def summary(self) -> str:
        from pairs_core.pairs.review import review

        table = self.session.table
        if not table.solo:
            return words.players_summary(table)
        return words.summary(table, self._score_line(), [turn.mark for turn in review(table.game)])

    def _score_line(self) -> str:
        from pairs_core.pairs.review import par, slips  # not needed before a game ends

        game = self.session.table.game
        return words.result_line(game.turns, par(game), slips(game))

    def _choose_grid(self, pairs: str) -> None:
        self.deal(lambda: self.session.choose_grid(int(pairs)))

    def _lay_scores(self) -> None:
        table, scores = self.session.table, dom.by_id("scores")
        scores.replaceChildren()
        rows = {}
        for place in range(0 if table.solo else len(table.seats)):
            seat = (place - table.sitting.first) % len(table.seats)
            row = rows[seat] = dom.make("li", scores)
            row.setAttribute("data-player", str(place))
            dom.make("span", row, str(place + 1), "token").setAttribute("aria-hidden", "true")
            dom.make("bdi", row, self.names[seat])
            dom.make("b", row)
        self._scores = [rows[seat] for seat in range(len(rows))]

    def _status(self) -> str:
        table = self.session.table
        label = words.deal_label(table)
        parts = [label + "."] if label else []
        if not table.solo and not table.over:
            parts.append(text.whose_turn(self.names[table.player]))
        if self.waits_for_a_tap:
            parts.append(text.TAP_TO_GO_ON)
        return " ".join(parts) or ("" if table.game.turns else words.FIRST_PROMPT)

    def _tell_news(self) -> None:
        table, flips = self.session.table, self.session.table.game.flips
        if self._was_paused and not table.paused:
            turn = "" if table.solo else " " + text.whose_turn(self.names[table.player])
            self.voice.forget()
            self.voice.say(words.TURNED_BACK + turn, aloud=not table.solo)
        for flip in flips[self._told :]:
            self.voice.say(words.flipped(table, flip, self.names))
            self.voice.play("flip" if flip.kind == "first" else flip.kind)
        self._told, self._was_paused = len(flips), table.paused


def main() -> None:
    PairsPage().start()
