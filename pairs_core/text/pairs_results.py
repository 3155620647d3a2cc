"""The sentences of Pairs once a game is over: its result, its review and the records."""

from pairs_core import text
from pairs_core.language import _, formatted, ngettext, pgettext
from pairs_core.text.pairs import Naming, date, deal_label, grid_title, turn_count

TYPE_CHECKING = False
if TYPE_CHECKING:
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
_MARKS = {
    # Translators: a match made from memory. Each kind of turn follows "Turn 3:".
    "remembered": pgettext("kind of turn", "remembered"),
    # Translators: a match made by chance.
    "lucky": pgettext("kind of turn", "lucky"),
    # Translators: two cards seen for the first time.
    "discovery": pgettext("kind of turn", "discovery"),
    # Translators: a noun, for turning a known card to no purpose.
    "repeat": pgettext("kind of turn", "repeat"),
    # Translators: a noun, for forgetting a card seen before.
    "slip": pgettext("kind of turn", "slip"),
}
_SQUARES = {"remembered": "🟩", "lucky": "🍀", "discovery": "🟦", "repeat": "⬜", "slip": "🟧"}
_MOST_TURNS_NAMED = 4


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


def over_par_line(turns: "list[Turn]") -> str:
    """Accounts for every turn over par, and for any slip that cost nothing."""
    numbers = [str(number + 1) for number, turn in enumerate(turns) if turn.extra]
    marks = [turn.mark for turn in turns if turn.extra]
    said = [_extra_turns(marks, numbers)] if marks else []
    free = len([turn for turn in turns if turn.mark == "slip" and not turn.extra])
    if free and "slip" in marks:
        others = ngettext(
            "{count} other slip cost nothing.", "{count} other slips cost nothing.", free
        )
        said.append(others.format(count=free))
    elif free:
        # Translators: forgetting a card did not make the game any longer.
        said.append(_("The slip cost nothing.") if free == 1 else _("The slips cost nothing."))
    return text.running(said)


def _extra_turns(marks: list[str], numbers: list[str]) -> str:
    count, slips = len(marks), marks.count("slip")
    if count == 1 and slips:
        # Translators: an extra turn is one over par.
        return _("The extra turn was a slip, on turn {number}.").format(number=numbers[0])
    if count == 1:
        return _("The extra turn was a repeat, on turn {number}.").format(number=numbers[0])
    if 0 < slips < count:
        repeats = ngettext("{count} repeat", "{count} repeats", count - slips)
        kinds = text.listed([_slip_count(slips), repeats.format(count=count - slips)])
    else:
        # Translators: the {kinds} of "The {count} extra turns were {kinds}."
        kinds = pgettext("kind of turn", "slips") if slips else pgettext("kind of turn", "repeats")
    if count > _MOST_TURNS_NAMED:
        # Translators: {kinds} is "slips", "repeats" or "2 slips and 3 repeats". It cannot be
        # declined, so put it after a colon if need be.
        said = ngettext(
            "The {count} extra turn was {kinds}.",
            "The {count} extra turns were {kinds}.",
            count,
        )
    else:
        # Translators: the same, for two to four turns. {numbers} is like "3, 5 and 8".
        said = ngettext(
            "The {count} extra turn was {kinds}, on turn {numbers}.",
            "The {count} extra turns were {kinds}, on turns {numbers}.",
            count,
        )
    return said.format(count=count, kinds=kinds, numbers=text.listed(numbers))


def _slip_count(count: int) -> str:
    return ngettext("{count} slip", "{count} slips", count).format(count=count)


def daily_line(first: int | None, counted: bool, streak: int) -> str:
    # Translators: the days in a row on which a daily deal was finished.
    days = ngettext("Streak: {count} day.", "Streak: {count} days.", streak).format(count=streak)
    if counted or first is None:
        return days
    # Translators: {turns} is "{count} turns", and may go in brackets.
    counts = _("Your first attempt, {turns}, counts.").format(turns=turn_count(first))
    return text.running([counts, days])


def daily_state(turns: int | None, begun: bool) -> str:
    if turns is None:
        # Translators: on the button of a daily deal that is begun, or is not.
        return _("Carry on") if begun else _("Play")
    return ngettext("Done in {count} turn", "Done in {count} turns", turns).format(count=turns)


def summary(table: "PairsTable", line: str, marks: list[str], deck: str = "") -> str:
    """Returns the text to share, which gives away no card and no position."""
    facts = [grid_title(deck, table.game.pairs)]
    if table.sitting.origin == "daily":
        # Translators: one of the {facts} of a shared result.
        facts.append(_("daily deal for {date}").format(date=date(table.day)))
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


def turn_label(number: int, turn: "Turn") -> str:
    # Translators: {kind} is one of the messages with the context "kind of turn".
    said = _("Turn {number}: {kind}, over par") if turn.extra else _("Turn {number}: {kind}")
    return said.format(number=number, kind=_MARKS[turn.mark])


def story_of_turn(number: int, turn: "Turn", cards: list[str], naming: Naming) -> str:
    # Translators: the two cards of a turn. Their names cannot be declined.
    turned = _("First {first}, then {second}.").format(
        first=naming.card(cards[turn.first]), second=naming.card(cards[turn.second])
    )
    return text.running(
        [text.with_full_stop(turn_label(number, turn)), turned, turn_reason(turn, naming)]
    )


def turn_reason(turn: "Turn", naming: Naming) -> str:
    if turn.mark == "slip" and turn.partner_seen:
        # Translators: the partner is the card that matches the first. {place} is "row 1,
        # column 2", and may go in brackets. To avoid gender, make the card the subject.
        said = _("You had seen the partner, at {place}, on turn {number}.")
    else:
        said = {
            "remembered": _("You knew where the partner was: {place}."),
            "lucky": _("You had never seen the partner, at {place}."),
            "discovery": _("Two new cards. The partner was at {place}."),
            "repeat": _("A seen card, turned for nothing. The partner was at {place}."),
            "slip": _("You had seen the partner, at {place}, in the first look."),
        }[turn.mark]
    return said.format(place=naming.place(turn.partner), number=turn.partner_seen)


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
