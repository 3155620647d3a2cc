"""Every name that the first release offered is still there, and takes the same arguments."""

import importlib
import inspect
import operator

from tests.support.files import GOLDEN


def parameters_of(thing):
    def spelt(parameter):
        if parameter.default is parameter.empty:
            return parameter.name
        return (
            f"{parameter.name}={'...' if callable(parameter.default) else repr(parameter.default)}"
        )

    found = inspect.signature(thing).parameters.values()
    return [spelt(parameter) for parameter in found if parameter.kind != parameter.VAR_KEYWORD]


def is_kept(line):
    """A line is `module:name`, with its parameters if it has any. Optional ones may be added."""
    module, _, rest = line.partition(":")
    name, _, released = rest.removesuffix(")").partition("(")
    try:
        thing = operator.attrgetter(name)(importlib.import_module(module))
    except (ImportError, AttributeError):
        return False
    if "(" not in rest:
        return True
    then, now = released.split(", ") if released else [], parameters_of(thing)
    return now[: len(then)] == then and all("=" in added for added in now[len(then) :])


def test_no_released_name_has_gone_or_changed():
    lines = (GOLDEN / "api-v1.txt").read_text("utf-8").splitlines()
    assert len(lines) == 349
    assert [line for line in lines if not is_kept(line)] == []


def test_the_check_notices_a_loss():
    for line in ["pairs_core.lost:x", "pairs_core.rng:lost", "pairs_core.rng:Rng(seed, more)"]:
        assert not is_kept(line)
    assert not is_kept("pairs_core.rng:derive_seed(seed)")


def test_english_grammar_is_still_found_at_its_old_paths():
    from pairs_core import text
    from pairs_core import text as play_text

    for module in (text, play_text):
        assert module.sentence(module.as_object("You")) == "You"
        assert module.counted(2, "pair") == "2 pairs"
        assert module.scores_line(["You", "Ann"], [1, 2], "book") == "Ann: 2 books, You: 1 book."
    assert not hasattr(play_text, "uncounted")
