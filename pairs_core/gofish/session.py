"""Go Fish from game to game: the set-up, links and results."""

from pairs_core.errors import BadData
from pairs_core.gofish import rules
from pairs_core.gofish.table import GoFishTable, table_from_data
from pairs_core.saves import links, records
from pairs_core.seats import KINDS, LEVELS, PERSON, Seat
from pairs_core.session import Session
from pairs_core.table import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class GoFishSession(Session):
    name = "gofish"
    usual_setup = {
        "seats": [[PERSON, ""], ["normal", ""]],
        "hand_size": 7,
        "set_size": 2,
        "give_all": False,
        "dealt": 0,
    }
    table: GoFishTable

    def _deal(self) -> GoFishTable:
        sitting, setup = self._new_sitting(), self.setup
        deck = rules.shuffled_deck(sitting.seed)
        return GoFishTable(sitting, deck, setup["hand_size"], setup["set_size"], setup["give_all"])

    def _deal_again(self, sitting: Sitting) -> GoFishTable:
        game = self.table.game
        return GoFishTable(sitting, game.deck, game.hand_size, game.set_size, game.give_all)

    def _deal_link(self, fragment: str) -> GoFishTable | None:
        fields = links.read_fields(fragment, ("players", "seats", "cards", "set", "give", "seed"))
        if not fields:
            return None
        seed, seats = links.read_seed(fields), _linked_seats(fields)
        usual_hand = rules.usual_hand_size(len(seats))
        hand_size = links.read_number(fields, "cards", rules.HAND_SIZES, usual_hand)
        set_size = links.read_number(fields, "set", rules.SET_SIZES, 2)
        give = fields.get("give", "all" if rules.usual_give_all(set_size) else "one")
        if give not in ("one", "all"):
            raise BadData("give must be one or all")
        sitting = Sitting(self.world.random_seed(), seed, seats, 0, "link")
        return GoFishTable(sitting, rules.shuffled_deck(seed), hand_size, set_size, give == "all")

    def _from_data(self, data: "dict[str, Any]") -> GoFishTable:
        return table_from_data(data)

    def _fragment(self, table: GoFishTable) -> str:
        game, seats = table.game, "-".join([seat.kind for seat in table.seats])
        options = f"cards={game.hand_size}&set={game.set_size}"
        give = "all" if game.give_all else "one"
        return f"seats={seats}&{options}&give={give}&seed={table.sitting.seed}"

    def _record_result(self) -> None:
        """A lone person's game counts against the strongest computer at the table."""
        table = self.table
        if len(table.people) == 1 and table.sitting.origin != "replay":
            kinds, winners = [seat.kind for seat in table.seats], table.game.winners
            strongest = [level for level in LEVELS if level in kinds][-1]
            led, shared = table.people[0] in winners, len(winners) > 1
            figures = [int(led and not shared), int(led and shared)]
            self._count(records.GOFISH_RESULTS[strongest], figures)


def _linked_seats(fields: dict[str, str]) -> list[Seat]:
    """Who plays, in the order of the deal. With only a number, a person opens against Normals."""
    if "seats" not in fields:
        players = links.read_number(fields, "players", rules.PLAYER_COUNTS, 2)
        return [Seat()] + [Seat("normal") for _ in range(players - 1)]
    kinds = fields["seats"].split("-")
    if len(kinds) not in rules.PLAYER_COUNTS or any(kind not in KINDS for kind in kinds):
        raise BadData("seats must be two to four of person, easy, normal and hard")
    if fields.get("players", str(len(kinds))) != str(len(kinds)):
        raise BadData("its players and its seats disagree")
    return [Seat(kind) for kind in kinds]
