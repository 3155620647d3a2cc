"""What a backup holds. Every other record belongs to one browser."""

from pairs_core.decks.library import BIN, DECKS, SIDES_OF_SITE_DECKS
from pairs_core.games import GAMES
from pairs_core.learn import subjects
from pairs_core.learn.course import COURSES
from pairs_core.learn.homework import HANDED_IN
from pairs_core.learn.results import SAME_PUPILS
from pairs_core.people.plan import LENT
from pairs_core.play.game import Game
from pairs_core.play.languages import CHOSEN_LANGUAGE
from pairs_core.play.results import wins_of
from pairs_core.play.settings import DURING_LITTLE_ONES, SETTINGS
from pairs_core.saves.people import OF_GUESTS, PEOPLE
from pairs_core.saves.store import Record, Store
from pairs_core.shelf.choices import SHARING, TERM_TABLE

FORMAT = "pairs-backup"


def _merged_of(game: Game) -> list[Record]:
    saves = game.saves
    setup = [saves.chosen.record, saves.lineup, saves.deals, saves.own_deck]
    return setup + game.results + [wins_of(game.name), saves.copies.forgotten]


# A restore joins each of these to what is here by the record's own `merge`.
MERGED = [SETTINGS.record, CHOSEN_LANGUAGE, COURSES, HANDED_IN] + list(OF_GUESTS.values())
MERGED += [DURING_LITTLE_ONES.record, LENT, SAME_PUPILS, SHARING, TERM_TABLE, SIDES_OF_SITE_DECKS]
MERGED += [record for game in GAMES for record in _merged_of(game)]
_PILES = [pile for game in GAMES for pile in game.saves.copies.piles.values()]
KINDS = [DECKS, PEOPLE] + MERGED + _PILES


def records_to_back_up(store: Store) -> list[Record]:
    """They are in order of name. Some may have no value."""
    records = []
    for kind in sorted(KINDS, key=lambda kind: kind.name):
        records += store.members(kind) if kind.is_family else [kind]
    # A deleted deck is not in a backup, so its pupils' results would outlive it there.
    deleted = [key for key in store.endings(BIN) if not store.holds(DECKS.member(key))]
    names = {subjects.name_for(key) for key in deleted}
    return [each for each in records if not (_is_learnt(each) and subjects.name_in(each) in names)]


def _is_learnt(record: Record) -> bool:
    return COURSES.covers(record.name) or HANDED_IN.covers(record.name)
