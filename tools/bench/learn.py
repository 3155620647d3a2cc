"""Whether "known" is true: how far guessing gets in Learn, and how soon knowing is done."""

from statistics import fmean

from pairs_core.decks import own as owns
from pairs_core.learn.course import MISSED, RIGHT, Course
from pairs_core.learn.quiz import Quiz
from pairs_core.learn.way import SIZES, Way
from pairs_core.rng import Rng, derive_seed
from tools.bench.speed import judged
from tools.bench.strength import print_table

COURSES, ITEMS, GUESSES = 1000, 20, 150
MOST_KNOWN_BY_GUESSING, MOST_ANSWERS_WHEN_KNOWN = 4, 40
_DECK = owns.as_deck("", {"name": "", "items": [[f"en{n}", f"fr{n}"] for n in range(ITEMS)]})
_QUIZ = Quiz(_DECK, list(range(ITEMS)), Way({}))


def play(size: int, seed: int, is_guessing: bool) -> tuple[int, int]:
    """Returns how many items are known, and how many answers were given."""
    course, work, rng = Course(seed), _QUIZ.work, Rng(derive_seed(seed, size))
    given = 0
    while given < GUESSES and (course.unasked(work) or course.begin_round(work, size, 1)):
        number = course.unasked(work)[0]
        right = _QUIZ.items[number][1]
        picked = (
            rng.choice(_QUIZ.choices(number, course.seed_for(number))) if is_guessing else right
        )
        course.answer(number, work[number], RIGHT if picked is right else MISSED, 1)
        given += 1
    return course.known(work), given


def report() -> None:
    rows: list[list[object]] = []
    for size in SIZES:
        guessed = [play(size, seed, True)[0] for seed in range(COURSES)]
        ends = [play(size, seed, False) for seed in range(COURSES)]
        most = max(given for _known, given in ends)
        is_within = fmean(guessed) <= MOST_KNOWN_BY_GUESSING and most <= MOST_ANSWERS_WHEN_KNOWN
        is_within = is_within and all(known == ITEMS for known, _given in ends)
        limits = judged(f"{MOST_KNOWN_BY_GUESSING} and {MOST_ANSWERS_WHEN_KNOWN}", is_within)
        rows.append([size, f"{fmean(guessed):.2f}", most, limits])
    print_table(
        f"Learn: {COURSES:,} seeded courses of {ITEMS} items",
        [
            "A round",
            f"Known after {GUESSES} guesses, on average",
            "Most answers if known",
            "Limits",
        ],
        rows,
    )
