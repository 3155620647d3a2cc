"""Draws the tables of results."""

from app.browser import dom
from app.browser.host import host
from pairs_core.language import current
from pairs_core.learn.results import Row, is_joined
from pairs_core.saves.store import Store
from pairs_core.shelf.marking import Homework
from pairs_core.text import homework as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.learn.results import Pupil

    Pupils = list[tuple[Pupil, str]]


def order_of(names: list[str]) -> list[int]:
    """The places of some names in the order of the page's language."""
    return [int(place) for place in host.orderOf(current(), "\n".join(names)).split()][: len(names)]


def in_order(names: list[str]) -> list[str]:
    return [names[place] for place in order_of(names)]


def draw_deck(store: Store, homework: Homework, pupils: "Pupils") -> None:
    rows = []
    for place, (pupil, name) in enumerate(pupils):
        row = homework.results.rows[pupil]
        remove = _button("remove-pupil", str(place), "", words.remove(name), "close")
        cells = [_result(homework, row), _text(words.right_answers(row.latest))]
        cells += [_text(homework.missed(row.latest)), remove]
        rows.append([_name(store, pupils, place)] + cells)
    headings = [words.NAME, words.RESULT, words.RIGHT_ANSWERS, words.MISSED]
    _draw("results-pupils", [_text(each) for each in headings] + [_unseen(words.REMOVE)], rows)
    missed = [[_text(cell) for cell in row] for row in homework.word_rows()]
    _draw("results-words", [_text(each) for each in words.WORD_COLUMNS], missed)
    _draw("results-term", [], [])


def draw_term(store: Store, homeworks: list[Homework], pupils: "Pupils") -> None:
    rows = []
    for place, (pupil, _label) in enumerate(pupils):
        found = [(each, each.results.rows.get(pupil)) for each in homeworks]
        cells = [_result(each, row) if row else "" for each, row in found]
        rows.append([_name(store, pupils, place)] + cells)
    titles = [_button("results-of", each.name, each.title) for each in homeworks]
    _draw("results-term", [_text(words.NAME)] + titles, rows)
    for name in ("results-pupils", "results-words"):
        _draw(name, [], [])


def _name(store: Store, pupils: "Pupils", place: int) -> str:
    """A name has a button for each earlier row of the same name, which may be the same pupil."""
    pupil, name = pupils[place]
    buttons = [
        _button("join-pupils", f"{place} {at}", words.join_with(label))
        for at, (other, label) in enumerate(pupils[:place])
        if other[0] == pupil[0]
    ]
    if is_joined(store, pupil):
        buttons.append(_button("separate-pupils", str(place), words.SEPARATE))
    return _text(name) + "".join(buttons)


def _result(homework: Homework, row: Row) -> str:
    css = "finished" if row.finished(homework.way) else ""
    notes = "".join([f"<small>{dom.escaped(note)}</small>" for note in homework.notes(row)])
    return f'<span class="{css}">{dom.escaped(homework.result(row))}</span>{notes}'


def _text(plain: str) -> str:
    return f"<bdi>{dom.escaped(plain)}</bdi>" if plain else ""


def _unseen(plain: str) -> str:
    return f'<span class="unseen">{dom.escaped(plain)}</span>'


def _button(action: str, value: str, shown: str, label: str = "", css: str = "small") -> str:
    named = f' aria-label="{dom.escaped(label)}"' if label else ""
    attributes = f'class="{css}" data-do="{action}" value="{dom.escaped(value)}"{named}'
    return f"<button {attributes}>{_text(shown)}</button>"


def _draw(name: str, headings: list[str], rows: list[list[str]]) -> None:
    """Every cell is markup. The first of each row heads it."""
    head = "".join([f'<th scope="col">{each}</th>' for each in headings])
    body = []
    for first, *others in rows:
        cells = "".join([f"<td>{cell}</td>" for cell in others])
        body.append(f'<tr><th scope="row">{first}</th>{cells}</tr>')
    dom.show(name, bool(rows))
    dom.by_id(name).innerHTML = f"<thead><tr>{head}</tr></thead><tbody>{''.join(body)}</tbody>"
