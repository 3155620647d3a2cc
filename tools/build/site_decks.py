"""Reads the folder of decks that a host builds into the site: deck files, and word lists."""

import base64
import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pairs_core.backup.restoring import records_in
from pairs_core.decks import identity, read_list
from pairs_core.decks import own as owns
from pairs_core.decks.library import DECKS
from pairs_core.decks.lists.found import SOURCE
from pairs_core.decks.lists.limits import MAX_NAME, MAX_PAIRS
from pairs_core.errors import BadData
from pairs_core.migrations import OLD_DECKS
from pairs_core.shapes import Known, Own
from pairs_core.shelf.catalogue import BUILT_IN
from tools.project import SITE, ToolError

USUAL_FOLDER = SITE / "decks"
_DECK_FILES = (".pairs.json", ".json")
_LISTS = {".txt": "", ".csv": "csv", ".tsv": "tsv"}  # by ending: what its cells are, if it has any
# Chat apps drop other signs from the end of a link, and a link's fields are read in lower case.
_NAME = re.compile(r"[a-z0-9]([a-z0-9 _-]{0,38}[a-z0-9])?")
_NOT_UTF_8 = "it is not UTF-8. Save it as “CSV UTF-8” in Excel, or as “UTF-8” in Notepad"
_TAKEN = (*BUILT_IN, "own", "link")


@dataclass
class SiteDecks:
    decks: dict[str, Known] = field(default_factory=dict)  # by key
    media: dict[str, bytes] = field(default_factory=dict)  # their photos and recordings, by id

    def listing(self) -> str:
        """Returns the decks in the form that pairs_core/decks/site_decks.py reads."""
        lines = [
            f"{key}\t{json.dumps(deck, ensure_ascii=False, separators=(',', ':'))}"
            for key, deck in sorted(self.decks.items())
        ]
        return "\n".join(lines)


def read(folder: Path | None) -> SiteDecks:
    """Reads this folder, or for None the usual one if it is there. Any bad file stops the build."""
    found = SiteDecks()
    if folder is None and not USUAL_FOLDER.exists():
        return found
    folder = folder or USUAL_FOLDER
    if not folder.is_dir():
        raise ToolError(f"{folder} is not a folder of decks")
    for path in sorted(folder.iterdir()):
        if not path.name.startswith(".") and path.name.lower() != "readme.md":
            try:
                _add(found, path)
            except ValueError as error:
                raise ToolError(f"{path}: {error}") from None
    return found


def _add(found: SiteDecks, path: Path) -> None:
    endings = [each for each in (*_DECK_FILES, *_LISTS) if path.name.lower().endswith(each)]
    if not (endings and path.is_file()):
        raise BadData("it is not a deck file (.json) or a word list (.txt, .csv or .tsv)")
    name = path.name[: -len(endings[0])]
    key = name.lower()
    if not _NAME.fullmatch(key):
        raise BadData(
            "its name goes in a link, so it can have only up to 40 letters from A to Z and digits, "
            "with spaces, - or _ between them"
        )
    if key in _TAKEN:
        raise BadData(f"the site already uses the name {key}, so rename the file")
    if key in found.decks:
        raise BadData(f"another file has the name {key}, so rename one of them")
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise BadData(_NOT_UTF_8) from None
    if endings[0] in _LISTS:
        own = _from_list(name, text, _LISTS[endings[0]])
    else:
        own = _from_deck_file(text, found.media)
    found.decks[key] = identity.by_name(owns.tidied(own), key)


def _from_list(name: str, text: str, source: str) -> Own:
    """A doubt that the reader has a likely answer to passes. A line that is left out does not."""
    listed = read_list(text, {SOURCE: source})
    left_out = listed.left_out
    for line, cause in listed.problems:
        if line in left_out:
            raise BadData(f"line {line}: {cause}")
    if not owns.LEAST_PAIRS <= len(listed.items) <= MAX_PAIRS:
        limits = f"{owns.LEAST_PAIRS} to {MAX_PAIRS}"
        raise BadData(f"a deck has {limits} pairs, and it has {len(listed.items)}")
    own: Own = {"name": listed.title or name[:MAX_NAME], "items": [[*i] for i in listed.items]}
    return owns.with_looks(own, owns.looks_of(own)[0], listed.languages)


def _from_deck_file(text: str, media: dict[str, bytes]) -> Own:
    """Returns the file's deck, and adds its photos and recordings to `media`."""
    try:
        file: Any = json.loads(text)
    except (json.JSONDecodeError, RecursionError):
        raise BadData("it is not valid JSON") from None
    decks: list[Own] = [
        kind.unwrap(wrapped)
        for name, wrapped in records_in(file).items()
        for kind in (DECKS, OLD_DECKS)
        if kind.covers(name)
    ]
    if len(decks) != 1:
        raise BadData(f"a file must have one deck, and it has {len(decks)}")
    encoded = file.get("photos") if isinstance(file.get("photos"), dict) else {}
    for wanted in owns.files_of(decks[0]):
        data = _decoded(encoded.get(wanted))
        if media_id(data) != wanted:
            raise BadData("one of its photos or recordings is missing or damaged")
        media[wanted] = data
    return decks[0]


def _decoded(text: object) -> bytes:
    try:
        return base64.b64decode(text) if isinstance(text, str) else b""
    except ValueError:
        return b""


def media_id(data: bytes) -> str:
    """Returns the id that site/scripts/features/media.js gives to these bytes."""
    first, second, low = 0x811C9DC5, 0x01000193, 0xFFFFFFFF
    for byte in data:
        first = (first ^ byte) * 0x01000193 & low
        second = ((second ^ second >> 15) * 0x85EBCA6B + byte) & low
    return f"{first:08x}{second:08x}"
