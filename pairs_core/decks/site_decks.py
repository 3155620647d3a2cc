"""The decks that a host has built into the site. The key of each is the name of its file."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.shapes import Known

FILE = "site-decks.txt"
MEDIA_FILE = "site-media.txt"  # the ids of their photos and recordings

_texts: dict[str, str] = {}
_parsed: "dict[str, Known]" = {}


def install(listing: str) -> None:
    """`listing` has a line for each deck: its key, a tab, and its JSON. The build checked them."""
    _texts.clear()
    _parsed.clear()
    for line in listing.split("\n") if listing else []:
        key, _, text = line.partition("\t")
        _texts[key] = text


def names() -> list[str]:
    return sorted(_texts)


def find(key: str) -> "Known | None":
    if key in _texts and key not in _parsed:
        _parsed[key] = json.loads(_texts[key])
    return _parsed.get(key)
