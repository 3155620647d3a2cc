"""What `pairs_core.text` had in the first release and has no longer. Some of it is English only."""

from pairs_core.text.backup import BACKED_UP, UNREADABLE, not_restored, restored
from pairs_core.text.pairs import grid_record, streak_line
from pairs_core.text.sheets import COPIED, COPY_BY_HAND, SPEECH_ON

__all__ = [
    "BACKED_UP", "COPIED", "COPY_BY_HAND", "GO_BACK", "NO_VOICE", "SPEECH_ON", "UNREADABLE",
    "as_object", "chart_label", "counted", "grid_record", "name_field", "not_restored", "restored",
    "scores_line", "seat_field", "sentence", "streak_line",
]  # fmt: skip

GO_BACK = "Back to your game"
NO_VOICE = "This device has no voice of its own, so nothing can be read aloud."


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def as_object(name: str) -> str:
    return "you" if name == "You" else name


def scores_line(called: list[str], scores: list[int], noun: str) -> str:
    order = sorted(range(len(scores)), key=lambda seat: (-scores[seat], seat))
    return ", ".join([f"{called[seat]}: {counted(scores[seat], noun)}" for seat in order]) + "."


def seat_field(place: int) -> str:
    return f"Player {place + 1}"


def name_field(place: int) -> str:
    return f"Name of player {place + 1}"


def chart_label(pairs: int, games: list[tuple[int, int]]) -> str:
    scores = "; ".join([f"{turns} against {par}" for turns, par in games])
    return f"Turns against par with {pairs} pairs, oldest first: {scores}."
