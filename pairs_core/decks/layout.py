"""Breaks a card's text into the lines that let it be drawn largest."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

LINE = 1.2  # ems
_SHAPE = 1.1  # the width of the space on a card, divided by its height
_LONGEST_WORD = 10  # ems; a longer one is broken, or it would be too small to read


def lines_of(
    words: str, width: "Callable[[str], float]", letters: "Callable[[str], list[str]]"
) -> list[str]:
    """Breaks up `words`. `width` measures text in ems, and `letters` splits it into graphemes."""
    pieces: list[str] = []
    for word in words.split(" "):
        # Chinese and Japanese have no spaces, and may be broken anywhere.
        unspaced = len(word) > 3 and "\u2e80" <= max(word) <= "\ua4cf"
        parts = letters(word) if unspaced or width(word) > _LONGEST_WORD else [word]
        pieces += parts[:-1] + [parts[-1] + " "] if word else []
    widths = [width(piece) for piece in pieces]
    best: tuple[float, list[str]] | None = None
    for count in range(1, min(len(pieces), 9) + 1):
        lines, widest = _fill(pieces, widths, max(max(widths), 1.1 * sum(widths) / count))
        needed = max(widest / _SHAPE, len(lines) * LINE, 3)  # short text is big enough on one line
        if best is None or needed < 0.9 * best[0]:
            best = needed, lines
    return [line.rstrip(" ") for line in best[1]] if best else [""]


def _fill(pieces: list[str], widths: list[float], room: float) -> tuple[list[str], float]:
    lines, used, widest = [""], 0.0, 0.0
    for piece, width in zip(pieces, widths):
        if used + width > room + 0.001:
            lines.append("")
            used = 0
        lines[-1] += piece
        used += width
        widest = max(widest, used)
    return lines, widest
