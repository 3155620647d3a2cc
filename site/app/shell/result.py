"""The end of a game: the winner celebrates, with one line and a button to play again."""

from app.browser import dom
from app.browser.host import Timer, host
from app.shell.drawing import art
from app.shell.drawing.confetti import throw_confetti
from app.shell.drawing.scores import lay_scores
from app.shell.parts import Parts
from app.shell.tonight import Tonight
from pairs_core import text
from pairs_core.play.results import TICK, Outcome
from pairs_core.play.world import World
from pairs_core.text.sheets import star_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_TIME_TO_SEE = 1500  # milliseconds


class Result:
    """Counts a finished game with `count`, and shows and announces its `outcome`.

    `lists_scores` is for a game whose table does not show the scores once it is over.
    """

    def __init__(
        self,
        parts: Parts,
        count: "Callable[[World, Any], None]",
        outcome: "Callable[[], Outcome]",
        lists_scores: bool = False,
    ) -> None:
        self._count, self._outcome, self._lists_scores = count, outcome, lists_scores
        self._session, self._announcer, self._sounds = parts.session, parts.announcer, parts.sounds
        self._drawn: object = None
        self._seeing = Timer(lambda: dom.flag("summary", "data-just-won", False))
        dom.from_template("summary-template", dom.by_id("result"))
        self._tonight = Tonight(parts.world, parts.session)
        self.actions = self._tonight.actions

    def count(self) -> None:
        self._session.settle(self._count)

    def draw(self) -> None:
        session, outcome = self._session, self._outcome()
        dom.put_named("result-title", outcome.title)
        dom.by_id("summary").style.cssText = f"--length:{len(outcome.title)}"  # to fit one line
        dom.put("result-line", outcome.note)
        dom.show("review-button", outcome.has_review)
        dom.show("replay-button", not outcome.has_review)  # the review has one of its own
        self._draw_offer(outcome.offer)
        state = (session.table, session.names, session.avatars, session.colours)
        if state != self._drawn:  # drawing it again would restart the celebration
            self._drawn = state
            self._draw_winners(outcome)
            self._draw_stars(outcome)
            self._tonight.draw()
            if self._lists_scores:
                self._draw_scores(session.table.game.scores)

    def tell(self) -> None:
        """Announces a game that has just ended, with confetti if a person has won."""
        outcome, seats = self._outcome(), self._session.table.seats
        is_happy = any(seats[s].is_person for s in outcome.winners)
        stars = text.with_full_stop(star_count(outcome.stars)) if outcome.stars else ""
        self._announcer.say(text.running([outcome.title, outcome.score, stars, outcome.note]))
        if outcome.is_flawless:
            self._sounds.play("flawless")
        else:
            self._sounds.play("win" if is_happy else "match")
        dom.by_id("result").focus()
        dom.flag("summary", "data-just-won", True)
        self._seeing.start(_TIME_TO_SEE)
        host.persist()
        if is_happy:
            throw_confetti(outcome.is_flawless)

    def _draw_winners(self, outcome: Outcome) -> None:
        session, cheer = self._session, dom.by_id("cheer")
        tokens = [art.whole_token(session.avatars[s], session.colours[s]) for s in outcome.winners]
        cheer.innerHTML = "".join([f'<span class="winner">{token}</span>' for token in tokens])
        cheer.style.cssText = f"--count:{len(tokens) + len(outcome.figures)}"
        for phrase, number in outcome.figures:
            before, digits, after = phrase.partition(str(number))
            figure = dom.make("p", cheer, before, "figure")
            dom.make("b", figure, digits)
            figure.append(after)

    def _draw_stars(self, outcome: Outcome) -> None:
        stars = outcome.stars
        dom.mark("cheer", "data-stars", None if stars is None else str(stars))
        dom.flag("table", "data-flawless", outcome.is_flawless)
        if stars is None:
            return
        row = dom.make("span", dom.by_id("cheer"), css="stars")
        if stars == TICK:
            row.innerHTML = art.icon("tick", "earned")
        else:
            row.innerHTML = art.icon("star", "earned") * stars + art.icon("star") * (3 - stars)
            row.setAttribute("role", "img")
            row.setAttribute("aria-label", star_count(stars))

    def _draw_offer(self, offer: tuple[str, str, object] | None) -> None:
        dom.show("result-offer", offer is not None)
        if offer:
            label, action, value = offer
            dom.put("offer-label", label)
            dom.mark("offer-sign", "href", "#offer-" + action)
            dom.mark("result-offer", "data-do", action)
            dom.mark("result-offer", "value", str(value))

    def _draw_scores(self, scores: list[int]) -> None:
        seats = sorted(range(len(scores)), key=lambda seat: (-scores[seat], seat))
        for seat, row in lay_scores(dom.by_id("standings"), self._session, seats).items():
            row.lastElementChild.textContent = str(scores[seat])
            dom.set_current(row, scores[seat] == max(scores))
        dom.show("standings", True)
