"""A small chart of bars and dots."""

from pairs_core.saves.tally import MAX_RECENT

_LEFT, _BASE, _HEIGHT, _STEP = 28, 66, 56, 10
_LEAST_TOP = 10


def chart(rows: list[tuple[int, int | None]]) -> str:
    """Each game has the same width and the scale starts at nought, so small changes look small."""
    top = _LEAST_TOP
    while top < max([max(bar, dot or 0) for bar, dot in rows]):
        top *= 2

    def level(value: int) -> float:
        return _BASE - round(10 * _HEIGHT * value / top) / 10

    right, parts = _LEFT + MAX_RECENT * _STEP, []
    for value in (0, top // 2, top):
        parts.append(f'<path d="M{_LEFT} {level(value)}H{right}"/>')
        parts.append(f'<text x="{_LEFT - 5}" y="{level(value) + 4}">{value}</text>')
    for place, (bar, dot) in enumerate(rows):
        x, y = _LEFT + place * _STEP + 1, min(level(bar), _BASE - 1)
        parts.append(f'<rect x="{x}" y="{y}" width="8" height="{_BASE + 1 - y}"/>')
        if dot:
            parts.append(f'<circle cx="{x + 4}" cy="{level(dot)}" r="3"/>')
    return f'<svg class="chart" role="img" viewBox="0 0 {right} 74">{"".join(parts)}</svg>'
