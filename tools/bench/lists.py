"""How long MicroPython takes to read a word list, which the editor does at each pause in typing."""

import statistics

from pairs_core.decks.lists import MAX_PAIRS, MAX_SIDE, MAX_TEXT
from tools.bench.strength import print_table
from tools.interpreters import run_on_micropython

RUNS = 7
TIMING_SETUP = """
from js import performance
from pairs_core.decks import read_list, write_list

def timed(function, argument):
    start = performance.now()
    result = function(argument)
    print(performance.now() - start)
    return result
"""


def _lines(pattern: str, count: int = MAX_PAIRS) -> str:
    return "".join(pattern.format(n + 1) + "\n" for n in range(count))


def _long_side(number: int) -> str:
    return "".join(chr(0x4E00 + (number * 7 + at) % 5000) for at in range(MAX_SIDE))


def _lists() -> dict[str, str]:
    longest = [f"{_long_side(2 * n)} = {_long_side(2 * n + 1)}" for n in range(MAX_PAIRS)]
    anki = "<b>cat {0}</b>&nbsp;[sound:{0}.mp3]\t<div>chat {0}</div>"
    return {
        "300 single words": _lines("word{0}"),
        "300 typed pairs": _lines("the cat {0} = le chat {0}"),
        "300 numbered pairs": _lines("{0}. the cat {0} - l'été {0}"),
        "300 rows of quoted CSV": _lines('"cat, {0}","chat ""{0}"""'),
        "300 Anki notes with HTML": "#separator:tab\n#html:true\n" + _lines(anki),
        "300 pairs, each with a question": _lines("cat = chat {0}"),
        "300 pairs of 60 + 60 Chinese characters": "\n".join(longest),
        "5,000 pairs": _lines("the cat {0} = le chat {0}", 5000),
        "Too much text": "x" * (MAX_TEXT + 1),
    }


def _row(name: str, text: str) -> list[object]:
    reads = ["found = timed(read_list, text)"] * RUNS
    steps = [TIMING_SETUP, f"text = {text!r}", *reads, "timed(write_list, found.items)"]
    *times, writing = map(float, run_on_micropython(steps).split())
    figures = times[0], statistics.median(times), writing
    return [name, *(f"{figure:.0f} ms" for figure in figures)]


def report() -> None:
    print_table(
        "Word lists: time on MicroPython",
        ["List", "First read", f"Median of {RUNS} reads", "Writing it back"],
        (_row(name, text) for name, text in _lists().items()),
    )
