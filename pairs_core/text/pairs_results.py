"""The sentences of Pairs once a game is over: its result, its review and the records."""

from pairs_core import text
from pairs_core.language import _, formatted, ngettext, pgettext
from pairs_core.text.pairs import Naming, clock_time, date, deal_label, grid_title, turn_count
from pairs_core.text.sheets import star_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.pairs.daily import Attempt
    from pairs_core.pairs.review import Turn
    from pairs_core.pairs.table import PairsTable

ALL_FOUND = _("All pairs found!")
# Translators: par, as in golf, is the turns that a perfect memory would have needed. A slip
# is a turn on which the player forgot a card seen before. Keep one word for each throughout.
CHART_KEY = _(
    "Each bar is a game’s turns over par, and each dot its slips. A perfect game has neither."
)
# Translators: in a first look, all the cards are shown for a moment. Best labels the record.
AFTER_A_LOOK = _("A game with a first look sets no Best.")
# Translators: a guide points out cards to a player who needs help.
WITH_A_GUIDE = _("A game with a guide sets no Best.")
RECENT_GAMES = _("Recent games")
# Translators: only the first attempt at a daily deal counts.
NO_REVIEW = _(
    "The moves of your counted attempt were not kept. Here is the same deal, for practice."
)
# Translators: a small button that opens the calendar of daily deals.
CALENDAR = _("Calendar")
# Translators: follows the date of a daily deal that was played on a later day.
PLAYED_LATE = _("played late")
# Translators: a small button that answers "Are they yours?", which is about records.
THEY_ARE_MINE = _("Yes, mine")
RECORDS_TAKEN = _("The records are yours now.")
_SQUARES = {"remembered": "🟩", "lucky": "🍀", "discovery": "🟦", "repeat": "⬜", "slip": "🟧"}


# The result and the review.


def result_title(table: "PairsTable", stars: int, is_flawless: bool) -> str:
    is_best = table.verdict == "best"
    if table.game.turns == table.game.pairs:
        return _("A perfect score, and a new best!") if is_best else _("A perfect score!")
    if is_flawless:
        # Translators: the game was right on par. Use another word than for "A perfect score!".
        return _("Flawless, and a new best!") if is_best else _("Flawless!")
    if is_best:
        return _("A new best!")
    # Translators: for a game with two stars, and for one with three.
    return {2: _("Well played!"), 3: _("Excellent!")}.get(stars, ALL_FOUND)


def star_signs(stars: int) -> str:
    return "★" * stars + "☆" * (3 - stars)


def try_size(pairs: int) -> str:
    # Translators: a small button that deals the next larger grid, of 18 or 26 pairs.
    return ngettext("Try {count} pair", "Try {count} pairs", pairs).format(count=pairs)


def par_of(par: int) -> str:
    # Translators: as in "6 pairs: 11 turns, par 9".
    return _("par {par}").format(par=par)


def result_line(turns: int, par: int, slips: int) -> str:
    # Translators: ends "12 turns, against a par of 9, with 2 slips."
    memory = ngettext("with {count} slip", "with {count} slips", slips).format(count=slips)
    if turns == par:
        # Translators: {turns} is "{count} turns". {slips} is "with 2 slips" or "with no slips".
        said = _("{turns}, right on par ({par}), {slips}.")
    else:
        # Translators: {turns} is "{count} turns". {slips} is "with 2 slips" or "with no slips".
        said = _("{turns}, against a par of {par}, {slips}.")
    return said.format(
        turns=turn_count(turns), par=par, slips=memory if slips else _("with no slips")
    )


def scores_line(called: list[str], scores: list[int]) -> str:
    order = sorted(range(len(scores)), key=lambda seat: (-scores[seat], seat))
    each = [text.titled(called[seat], text.pair_count(scores[seat])) for seat in order]
    return text.with_full_stop(text.with_commas(each))


def _slip_count(count: int) -> str:
    return ngettext("{count} slip", "{count} slips", count).format(count=count)


def time_line(seconds: int, best: int | None = None, is_best: bool = False) -> str:
    # Translators: how long the game took, as in 1:05.
    said = [_("Time: {time}.").format(time=clock_time(seconds))]
    if is_best:
        said.append(_("Your best time!"))
    elif best is not None:
        said.append(best_time_line(best))
    return text.running(said)


def best_time_line(seconds: int) -> str:
    return _("Best time: {time}.").format(time=clock_time(seconds))


def daily_line(first: "Attempt | None", counted: bool, streak: int) -> str:
    if first and counted and first.is_late:
        return _("Played late, so it is not part of a streak.")
    # Translators: the days in a row on which a daily deal was finished.
    days = ngettext("Streak: {count} day.", "Streak: {count} days.", streak).format(count=streak)
    if counted or first is None:
        return days
    # Translators: {turns} is "{count} turns", and may go in brackets.
    counts = _("Your first attempt, {turns}, counts.").format(turns=turn_count(first.turns))
    return text.running([counts, days])


def daily_state(attempt: "Attempt | None", begun: bool) -> str:
    if attempt is None:
        # Translators: on the button of a daily deal that is begun, or is not.
        return _("Carry on") if begun else _("Play")
    turns = attempt.turns
    return ngettext("Done in {count} turn", "Done in {count} turns", turns).format(count=turns)


def day_label(day: int, attempt: "Attempt | None") -> str:
    """Names a day in the calendar."""
    facts = [date(day)]
    if attempt:
        # Translators: follows a date on which the daily deal was finished.
        facts.append(star_count(attempt.stars) if attempt.stars else pgettext("day", "played"))
        facts.append(PLAYED_LATE if attempt.is_late else "")
    return text.with_commas(facts)


def summary(table: "PairsTable", line: str, marks: list[str], deck: str = "") -> str:
    """Returns the text to share, which gives away no card and no position."""
    facts = [grid_title(deck, table.game.pairs)]
    if table.sitting.origin == "daily":
        # Translators: one of the {facts} of a shared result.
        facts.append(_("daily deal for {date}").format(date=date(table.day)))
    if table.late:
        facts.append(PLAYED_LATE)
    if table.verdict == "practice":
        # Translators: a noun, and one of the {facts} of a shared result.
        facts.append(_("practice"))
    if table.game.look:
        # Translators: one of the {facts} of a shared result.
        facts.append(pgettext("cards", "Face up") if table.is_open else _("with a first look"))
    if table.was_guided:
        # Translators: one of the {facts} of a shared result.
        facts.append(_("with a guide"))
    # Translators: a shared result, under the game's name: "Pairs (6 pairs, practice): 9 turns…"
    said = _("Pairs ({facts}): {result}").format(facts=text.with_commas(facts), result=line)
    squares = "".join([_SQUARES[mark] for mark in marks[:60]])
    return f"{said}\n{squares}".strip()


def players_summary(table: "PairsTable") -> str:
    count = len(table.seats)
    # Translators: sent with a link. There were two to six players, of any gender.
    return ngettext(
        "{count} of us played this deal. Can you clear it?",
        "{count} of us played this deal. Can you clear it?",
        count,
    ).format(count=count)


def lost_turn(number: int, turn: "Turn") -> str:
    """Says in one short line why a turn was over par."""
    if turn.mark == "repeat":
        # Translators: the player turned a card that they had already seen. Keep it short.
        said = _("Turn {number}: a new card would have shown more.")
    elif turn.partner_seen:
        # Translators: the partner is the card that matches the first. Keep it short.
        said = _("Turn {number}: you had seen the partner on turn {earlier}.")
    else:
        said = _("Turn {number}: you had seen the partner in the first look.")
    return said.format(number=number, earlier=turn.partner_seen)


def cards_of_turn(turn: "Turn", cards: list[str], naming: Naming) -> str:
    """What the review's board shows, for a screen reader."""
    # Translators: the two cards of a turn. Their names cannot be declined.
    turned = _("First {first}, then {second}.").format(
        first=naming.card(cards[turn.first]), second=naming.card(cards[turn.second])
    )
    # Translators: the card that should have been turned. {place} is "row 1, column 2".
    better = _("Better: {card}, {place}.").format(
        card=naming.card(cards[turn.better]), place=naming.place(turn.better)
    )
    return text.running([turned, better])


# People.


def own_best_starts(name: str) -> str:
    # Translators: {name} cannot be declined. Best is the label of the record.
    said = _("{name}: your own Best starts now. Some earlier games here have no name on them.")
    return said.format(name=text.isolated(name))


def guest_records_offer(name: str) -> str:
    # Translators: bests and a streak from before this person typed a name. Keep it short.
    said = _("{name}: some records here have no name. Are they yours?")
    return said.format(name=text.isolated(name))


# Lists of games, and the Progress sheet.


def past_game(table: "PairsTable", deck: str, par: int, day: int) -> tuple[str, str]:
    """A title and a detail, for the list of recent games."""
    practice = table.verdict == "practice"
    kind = pgettext("kind of game", "Practice") if practice else deal_label(table)
    detail = text.with_commas([kind, "" if table.sitting.origin == "daily" else date(day)])
    facts = text.with_commas([turn_count(table.game.turns), par_of(par)])
    return text.titled(grid_title(deck, table.game.pairs), facts), detail


def grid_record(games: int, turns: int, best: int | None) -> str:
    played = ngettext("{count} game", "{count} games", games).format(count=games)
    facts = [played if games else _("No games yet")]
    if best:
        # Translators: numbers of turns, as in "5 games, best 8, average 10.4".
        facts.append(_("best {number}").format(number=best))
    if games:
        facts.append(_("average {number}").format(number=_average(turns, games)))
    return text.with_commas(facts)


def streak_line(days: int, longest: int) -> str:
    if not longest:
        return _("Finish a daily deal to start a streak.")
    now = ngettext("Daily streak: {count} day.", "Daily streak: {count} days.", days)
    # Translators: the longest streak.
    ever = ngettext("Longest: {count} day.", "Longest: {count} days.", longest)
    return text.running([now.format(count=days), ever.format(count=longest)])


def chart_label(pairs: int, games: list[tuple[int, int | None]]) -> str:
    each = []
    for over, slips in games:
        # Translators: a game's turns, in a list that a screen reader says in place of a chart.
        result = _("{number} over par").format(number=over) if over else _("on par")
        each.append(text.with_commas([result, _slip_count(slips) if slips else ""]))
    # Translators: what goes between the items of a list that have commas in them.
    games_said = pgettext("separator", "; ").join(each)
    return ngettext(
        "Games with {count} pair, oldest first: {games}.",
        "Games with {count} pairs, oldest first: {games}.",
        pairs,
    ).format(count=pairs, games=games_said)


def trend_line(trend: int | None, over_par: list[int], needed: int) -> str:
    count = len(over_par)
    if trend is None:
        return ngettext(
            "Play {count} more game to see a trend.",
            "Play {count} more games to see a trend.",
            needed - count,
        ).format(count=needed - count)
    if not trend:
        # Translators: {average} always has a decimal, as in 2.0. {count} is ten or more.
        return ngettext(
            "No clear change: {average} turns over par in your last {count} game.",
            "No clear change: {average} turns over par in your last {count} games.",
            count,
        ).format(average=_average(sum(over_par), count), count=count)
    half = count // 2
    # Translators: follows "You are improving:". {now} and {before} have a decimal, as in 2.0.
    figures = ngettext(
        "{now} turns over par in your last {count} game, and {before} in the {count} before.",
        "{now} turns over par in your last {count} games, and {before} in the {count} before.",
        half,
    ).format(
        now=_average(sum(over_par[-half:]), half),
        before=_average(sum(over_par[-2 * half : -half]), half),
        count=half,
    )
    return text.titled(
        _("You are improving") if trend < 0 else _("You are further from par"), figures
    )


def _average(total: int, games: int) -> str:
    whole, tenth = divmod((20 * total + games) // (2 * games), 10)
    return formatted("decimal", whole, tenth) or f"{whole}.{tenth}"
