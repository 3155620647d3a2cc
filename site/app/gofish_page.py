"""The Go Fish page."""

from app import art, browser, dom
from app.gofish_flights import fly
from app.gofish_hand import Hand
from app.gofish_seats import Seats
from app.page import Page
from pairs_core import text
from pairs_core.gofish import View
from pairs_core.gofish.session import GoFishSession
from pairs_core.text import gofish as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.dom import Actions, Element, Event

_TUNES = {"ask": "flip", "draw": "splash", "catch": "match", "give": "flip", "set": "match"}


class GoFishPage(Page):
    session: GoFishSession

    def __init__(self) -> None:
        super().__init__(GoFishSession(browser.world()))
        self.hand = Hand()
        self.actions["hint"] = lambda _: self._give_hint()
        self.actions["show-hand"] = lambda _: self.session.table.show_hand()
        self._chosen = ""  # the rank, while the player to ask is still to be chosen
        self._hint: tuple[int, str, str] | None = None
        self._ticket = -1  # of the table as last drawn
        self._told = 0

    def more_actions(self) -> "Actions":
        from app.gofish_sheets import gofish_actions

        return gofish_actions(self)

    def home(self) -> "Element":
        if self.session.table.handing_to is not None:
            return dom.by_id("show-hand")
        return self.hand.keys.current or dom.by_id("prompt")

    def wait_length(self, wait: str) -> int | None:
        """The wait after an answer leaves time for its cards to travel."""
        beat = super().wait_length(wait)
        if beat is None or wait == "answer":
            return beat
        return beat * 2 if wait == "hand-over" else beat * 3 // 2

    def summary(self) -> str:
        table = self.session.table
        return words.summary(table.game, table.people[0] if len(table.people) == 1 else None)

    # Input.

    def on_tap(self, button: "Element") -> None:
        table = self.session.table
        rank = button and button.getAttribute("data-rank")
        seat = button and button.getAttribute("data-target")
        if rank:
            self.hand.keys.select(self.hand.ranks.index(rank))
        if not table.can_ask:
            table.hurry()
        elif rank:
            self._choose(rank)
        elif seat and self._rank_to_ask():
            self._ask(int(seat), self._rank_to_ask())

    def on_key(self, event: "Event") -> bool:
        if event.key == "Escape" and self._chosen:
            self._chosen, self._hint = "", None
            self.home().focus()
            return True
        return self.hand.keys.on_key(event) or self.seats.targets.on_key(event)

    def _rank_to_ask(self) -> str:
        if not self.session.table.can_ask:
            return ""
        return self.hand.ranks[0] if len(self.hand.ranks) == 1 else self._chosen

    def _choose(self, rank: str) -> None:
        targets = [seat for seat, held in self.session.table.view().legal_asks() if held == rank]
        if len(targets) == 1:
            self._ask(targets[0], rank)
        else:
            if rank != self._chosen:
                self._chosen, self._hint = rank, None
            self.draw()  # the button must have its new name before it has the focus
            keys = self.seats.targets
            buttons = [self.seats.places[seat].firstElementChild for seat in targets]
            keys.select(min(keys.items.index(button) for button in buttons))
            keys.current.focus()
            self.voice.say(words.chosen(rank))

    def _ask(self, target: int, rank: str) -> None:
        table = self.session.table
        if (target, rank) in table.view().legal_asks():
            self.home().focus()
            table.ask(target, rank)

    def _give_hint(self) -> None:
        table = self.session.table
        if table.can_ask:
            self._hint = target, rank, reason = table.hint()
            self._chosen = rank
            self.hand.keys.select(self.hand.ranks.index(rank))
            self.voice.say(words.hint(self.names[target], rank, reason), len(table.people) == 1)

    # Drawing.

    def lay_table(self, announce: bool) -> None:
        table = self.session.table
        self._seat_players()
        self._ticket = -1
        self._told = len(table.events()) if table.moves else 0
        if announce:
            self.voice.say(words.dealt(table.game, text.ORIGIN_LABELS[table.sitting.origin]))

    def _seat_players(self) -> None:
        table = self.session.table
        self.hand.clear()
        self.seats = Seats(table.sitting, self.names, table.viewer)

    def draw(self) -> None:
        table = self.session.table
        view, changed = table.view(), table.ticket != self._ticket
        if changed:
            self._ticket, self._chosen, self._hint = table.ticket, "", None
        if table.viewer != self.seats.viewer:
            self._seat_players()
            self.air.clear()
            self.voice.forget()
        drawn = self.hand.hold(view.hand)
        hint, rank = self._hint, self._rank_to_ask()
        self.hand.offer(table.can_ask, self._chosen, hint[1] if hint else "")
        playing = None if view.over or table.waiting == "hand-over" else view.turn
        self.seats.draw(view, playing, rank, hint[0] if hint else None)
        dom.set_enabled(dom.by_id("hint"), table.can_ask)
        dom.put("prompt", self._prompt())
        dom.flag("prompt", "data-yours", table.can_ask)
        if changed:
            dom.show("play", not table.over)
            self._draw_middle(view)
            self._draw_hand_over()
            self._tell_news(view, drawn)

    def draw_result(self) -> tuple[str, str, bool]:
        table, game = self.session.table, self.session.table.game
        line = text.scores_line(self.names, game.scores, words.set_noun(game.set_size))
        happy = any(seat in table.people for seat in game.winners)
        return text.winners_line(self.names, game.winners), line, happy

    def _prompt(self) -> str:
        table = self.session.table
        if self._hint:
            return words.hint(self.names[self._hint[0]], self._hint[1], self._hint[2])
        if self._chosen:
            return words.chosen(self._chosen)
        name = self.names[table.game.turn]
        if table.can_ask:
            return words.prompt(name)
        # Naming the next person would invite a look while this hand is still showing.
        now = words.HIDING_SOON if table.waiting == "hand-over" else text.whose_turn(name)
        return f"{now} {text.TAP_TO_GO_ON}" if self.waits_for_a_tap else now

    def _draw_middle(self, view: View) -> None:
        table, pond, talk = self.session.table, dom.by_id("pond"), dom.by_id("talk")
        dom.put("pond-count", str(view.pond_count))
        pond.setAttribute("aria-label", words.pond_label(view.pond_count))
        pond.toggleAttribute("data-empty", not view.pond_count)
        exchange = table.latest_exchange()
        self.seats.speak([] if view.over or table.handing_to is not None else exchange)
        talk.replaceChildren()
        label = text.ORIGIN_LABELS[table.sitting.origin]
        if label:
            dom.make("small", talk, label)
        said = words.sentences(exchange, self.names)
        opening = words.aim(table.game) if not table.moves and not table.question else ""
        dom.make("p", talk, opening or " ".join(said[:4])).id = "said"
        if not table.in_progress and self.can_go_back:
            dom.make("button", talk, text.GO_BACK, "small").setAttribute("data-do", "back")

    def _draw_hand_over(self) -> None:
        table, seat = self.session.table, self.session.table.handing_to
        dom.show("round", seat is None)
        dom.show("hand-over", seat is not None)
        recap = [] if seat is None else words.paragraphs(table.since_last_turn(seat), self.names)
        dom.put_lines(dom.by_id("recap"), recap)
        dom.show("recap-title", bool(recap))
        if seat is not None:
            token = dom.by_id("next-token")
            token.innerHTML = art.token(True)
            token.setAttribute("data-player", str(table.sitting.place(seat)))
            dom.put("recap-title", words.recap_title(table.has_asked(seat)))
            dom.put("pass-to", words.pass_to(self.names[seat]))
            dom.put("show-hand", words.show_cards(self.names[seat]))

    def _tell_news(self, view: View, drawn: list[str]) -> None:
        table, events = self.session.table, self.session.table.events()
        news, self._told = events[self._told :], len(events)
        said = words.sentences(news, self.names)
        if said:
            self.voice.say(" ".join(said))
        shown = [card for event in news for card in event.cards]
        secret = [card for card in drawn if card not in shown]
        if secret:
            self.voice.say(words.privately_drawn(secret), aloud=len(table.people) == 1)
        if table.handing_to is not None:
            self.voice.say(words.pass_to(self.names[table.handing_to]) + ".")
        elif table.can_ask:
            self.voice.say(text.whose_turn(self.names[view.turn]))
        elif self.waits_for_a_tap and not table.question:
            self.voice.say(self._prompt())
        tunes = [_TUNES[event.kind] for event in news if event.kind in _TUNES]
        if tunes:
            self.voice.play(tunes[-1])
        if table.moves and any(event.count for event in news):
            length = (self.settings.length_of("answer") or 1100) * 3 // 5
            self.air.clear()
            self.air.animate(lambda: fly(news, self.seats, length))


def main() -> None:
    GoFishPage().start()
