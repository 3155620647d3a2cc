"""Changes who is playing alone, and welcomes each person to a Best of their own."""

from app.shell.parts import Parts
from pairs_core.evening import pass_on_any_change
from pairs_core.pairs import guest_records
from pairs_core.pairs.little_ones import size_for
from pairs_core.pairs.records import has_games_of_nobody
from pairs_core.people.household import Household
from pairs_core.play.players import seat_for
from pairs_core.seats import Seat
from pairs_core.text import pairs_results as words
from pairs_core.text import whose_turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions
    from app.pairs.sheets.daily import DailySheet
    from pairs_core.shapes import Values


class Who:
    """`deal_again` deals a game like the one on the table, with other options and seats."""

    def __init__(
        self,
        parts: Parts,
        deal_again: "Callable[[Values, list[Seat]], None]",
        daily: "Callable[[], DailySheet]",
    ) -> None:
        self._parts, self._deal_again, self._daily = parts, deal_again, daily
        self._household, self._has_offered = Household(parts.world), False
        self.actions: Actions = {
            "next-person": lambda _: self._pass_on(),
            "take-records": lambda button: self._take_records(button.value),
        }

    def welcome(self) -> None:
        """Offers the guest's records, or says why someone from an earlier release has no Best."""
        self._household.list_if_unknown(self._seat)
        store, notice = self._parts.world.store, self._parts.notice
        person = self._household.find(self._seat.id)
        if not person:
            return
        may_ask = not (self._has_offered or notice.words) and self._parts.settings["lock"] == "off"
        if may_ask and guest_records.are_on_offer(store, person):
            self._has_offered = True
            self._household.change(person["id"], {"welcomed": True, "offered": True})
            answer = (words.THEY_ARE_MINE, "take-records", person["id"])
            notice.show(words.guest_records_offer(person["name"]), answer)
        elif not person.get("welcomed"):
            self._household.change(person["id"], {"welcomed": True})
            if has_games_of_nobody(store):
                notice.show(words.own_best_starts(person["name"]))

    def _take_records(self, key: str) -> None:
        person = self._household.find(key)
        self._parts.notice.dismiss()
        if person:
            guest_records.give_to(self._parts.world.store, person)
            self._parts.announcer.say(words.RECORDS_TAKEN)

    @property
    def _seat(self) -> Seat:
        seat: Seat = self._parts.session.table.seats[0]
        return seat

    def _pass_on(self) -> None:
        """Goes round the people. If there is only one, they take turns with a guest."""
        seats = [seat_for(person) for person in self._household.people]
        if len(seats) < 2:
            seats.append(Seat())
        ids = [seat.id for seat in seats]
        place = ids.index(self._seat.id) + 1 if self._seat.id in ids else 0
        self._hand_to(seats[place % len(seats)])
        self._parts.announcer.say(whose_turn(self._parts.session.names[0]))

    def _hand_to(self, player: Seat) -> None:
        session = self._parts.session
        table, before = session.table, session.setup.lineup
        if table.day:
            self._daily().play(player, table.day, table.game.pairs)
        elif table.moves or table.sitting.is_ordinary:
            changes: Values = {}
            if table.options["little"]:
                changes["pairs"] = size_for(self._parts.world, player)
            self._deal_again(changes, [player])
        else:  # a link that nobody has touched only changes hands
            if len(session.setup.lineup) == 1:
                session.setup.seat([player])
            self._seat.give_to(player)
            session.save()
            session.follow()
        pass_on_any_change(self._parts.world, session.game_name, before)
