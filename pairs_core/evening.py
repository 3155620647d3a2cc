"""Seats the players of one game in all the others, with their deck."""

from pairs_core.games import GAMES
from pairs_core.people.plan import Plan, stored_plan
from pairs_core.play.game import Game
from pairs_core.play.setup import Setup
from pairs_core.play.world import World
from pairs_core.saves.copies import DROPPED, OPEN
from pairs_core.seats import Seat, lineup_to_data, people


def other_games(name: str) -> list[Game]:
    return [game for game in GAMES if game.name != name]


def leave_for_other_games(world: World, name: str, lineup: list[Seat]) -> None:
    """These players take their own deck along, but no computer that a way to play has added."""
    plan = _plan_of(world, name, lineup)
    seats = [seat for seat in plan.seating.seats if seat.is_person or seat in plan.seating.chosen]
    seat_in_other_games(world, name, seats, plan.own_deck)


def pass_on_any_change(world: World, name: str, before: list[Seat]) -> None:
    """If the named game's set-up has other people than before, seats them in the other games."""
    seating = _plan_of(world, name).seating
    if _ids_of_people(seating.seats) != _ids_of_people(before):
        seat_in_other_games(world, name, seating.chosen)


def seat_in_other_games(world: World, name: str, seats: list[Seat], deck: str = "") -> None:
    """These players have sat down for the named game, with this deck if they have chosen one."""
    for game in other_games(name):
        if people(seats) and _change_set_up(world, game, seats, deck):
            outdate_games(world, game)


def outdate_games(world: World, game: Game) -> None:
    """Has the deal after each of its saved games come from the set-up. None of them is dropped."""
    keeper = game.saves.keeper(world)
    games = [keeper.on_this_tab(), keeper.on_last_tab()] + list(keeper.games(OPEN, DROPPED))
    world.store.write(game.saves.outdated, sorted({each["key"] for each in games if each}))


def _plan_of(world: World, name: str, lineup: list[Seat] | None = None) -> Plan:
    return next(stored_plan(world, game, lineup) for game in GAMES if game.name == name)


def _ids_of_people(seats: list[Seat]) -> list[str]:
    return [seat.id for seat in seats if seat.is_person]


def _change_set_up(world: World, game: Game, seats: list[Seat], deck: str) -> bool:
    """Returns whether anything changed."""
    setup, plan = Setup(world, game.saves), stored_plan(world, game)
    lineup, dealt, own_deck = lineup_to_data(setup.lineup), plan.deck, plan.own_deck
    plan.welcome(_as_seated_in(game, seats, plan.seating.chosen))
    if deck:
        plan.offer_deck(deck)
    is_reseated = lineup_to_data(plan.seating.seats) != lineup
    if is_reseated:
        setup.seat(plan.seating.seats)
        setup.count_deals(0)
    if is_reseated or plan.deck != dealt:
        options, wanted = plan.options, setup.chosen
        # An option that was stored follows the number of players, as it does on the sheet.
        setup.choose({name: options[name] for name in list(wanted) + ["deck"]})
    if is_reseated or plan.own_deck != own_deck:
        plan.remember()
    return is_reseated or plan.deck != dealt


def _as_seated_in(game: Game, seats: list[Seat], there: list[Seat]) -> list[Seat]:
    """Several people bring their computers. One person alone meets those who are there already."""
    if len(people(seats)) > 1:
        return seats
    computers = [seat for seat in there if not seat.is_person]
    usual = [Seat(kind) for kind in game.saves.usual_seats[1:]]
    return [seats[people(seats)[0]]] + (computers or usual)
