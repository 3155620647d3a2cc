"""Learning without a page. It runs on every Python."""

from pairs_core.learn.asked_for import AskedFor
from pairs_core.learn.course import CHECK, MISSED
from pairs_core.learn.spelling import word_on
from pairs_core.learn.study import DONE
from pairs_core.links import Link


def study_of(world, fragment="", person=None):
    """As the page opens an address. With none, it revises."""
    study = AskedFor(world, Link(fragment)).study_for(person)
    for lesson in [] if study.is_revising else study.lessons:
        lesson.start()
    return study


def to_a_question(study):
    """Returns whether there is one."""
    while study.step != DONE and (study.step != CHECK or study.verdict == MISSED):
        study.move_on()
    return study.step != DONE


def answer(study, count=10_000, errs=lambda study: False):
    """Gives so many answers, or fewer if the end comes first. Returns the items' numbers."""
    asked = []
    while len(asked) < count and to_a_question(study):
        asked.append(study.number)
        if errs(study):
            study.give_up()
        elif study.is_typed:
            study.write(word_on(study.question[1]))
        else:
            study.pick(study.question[1])
    return asked


def always(_study):
    return True


def standing(study):
    """What the screen and a message would say: known on the screen, known when handed in, all."""
    lesson = study.lessons[0]
    return lesson.known, lesson.work_done().known, lesson.total
