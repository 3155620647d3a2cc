"""A draft of a deck as it is stored. `drafts.py` describes its fields."""

from pairs_core.days import MAX_TIME
from pairs_core.decks import frames
from pairs_core.decks import own as owns
from pairs_core.decks.items import as_side
from pairs_core.decks.kinds import KINDS, PHOTO
from pairs_core.errors import BadData
from pairs_core.saves.checks import mapping, or_none, sequence, usable, whole
from pairs_core.saves.store import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pairs_core.shapes import Side

    Data = dict[str, Any]


def as_row(item: "Any") -> "list[Side]":
    return ([dict(as_side(side)) for side in item] + [{}, {}])[:2]


def _clean_row(row: object) -> "list[Side]":
    sides = [mapping(side).items() for side in sequence(row)]
    return as_row([{k: v for k, v in side if KINDS.get(k, PHOTO).is_valid(v)} for side in sides])


def _clean(value: object) -> "Data":
    data: Any = dict(mapping(value))
    whole(data.get("time"), 0, MAX_TIME)
    are_text = all(isinstance(data.get(name), str) for name in ("deck", "name", "text"))
    if not (are_text and owns.has_good_looks(data)):
        raise BadData("a draft is incomplete")
    data["answers"] = mapping(data.get("answers"))
    data["frame"] = data["frame"] if frames.is_frame(data.get("frame")) else []
    data["rows"] = usable(data.get("rows"), _clean_row)
    data["base"] = or_none(owns.checked, data.get("base"))
    return dict(data)


DRAFTS = Record("draft:", _clean)
