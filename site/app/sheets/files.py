"""Backups and deck files, which have one format. The browser handles the media in them.

Each job is a generator that yields how far it is. files.js runs the jobs one after another, and
pauses between slices of steps. If a step has started slow work there, the next step waits for it.
"""

import json

from app.browser import dom
from app.browser.host import callback, host
from pairs_core.backup.restoring import Restore, records_in
from pairs_core.errors import BadData
from pairs_core.play.world import World
from pairs_core.saves.store import PREFIX
from pairs_core.text import backup as words
from pairs_core.text import running

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from app.browser.dom import Element
    from pairs_core.backup.writing import Pieces

    Done = Callable[[str, Restore], object]  # is given the cause of a failure, or ""


class Files:
    def __init__(self, world: World) -> None:
        self._world, self._on_slice = world, callback(self._slice)
        self._jobs: list[tuple[str, Iterator[float], Callable[[str], object], object]] = []

    def save(self, name: str, pieces: "Pieces", say: "Callable[[str], object]", ok: str) -> None:
        """Downloads a backup or a deck file. Then says `ok`, or what went wrong."""

        def done(problem: str) -> None:
            missing = words.files_missing(host.missingMedia())
            say(words.NOT_BACKED_UP if problem else running([ok, missing]))

        job = self._saving(name, pieces)
        self._jobs.append((words.BACKING_UP, job, done, self._world.last_erasure()))
        host.queueFileJob(self._on_slice)

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def open(self, field: "Element", only_decks: bool, then: "Done") -> None:
        if field.files.length:
            restore = Restore(only_decks)
            job, done = self._opening(restore), lambda problem: then(problem, restore)
            self._jobs.append((words.RESTORING, job, done, self._world.last_erasure()))
            host.queueFileJob(self._on_slice, field)

    def _slice(self, failure: str) -> bool:
        """Returns whether the job has more to do. An Erase, in any tab, ends it without a word."""
        doing, job, done, erasure = self._jobs[0]
        part, problem = None, words.BAD_FILE[failure] if failure else ""
        is_wanted = erasure == self._world.last_erasure()
        try:
            # Many steps go in one call, because MicroPython collects its garbage after each call.
            if is_wanted and not problem:
                part = _until_a_pause(job)
        except BadData as error:
            problem = str(error)
        finally:
            dom.put("data-doing", "" if part is None else doing)
            dom.show("data-bar", part is not None)
            dom.mark("data-bar", "value", str(int(100 * (part or 0))))
            if part is None:
                self._jobs.pop(0)
        if is_wanted and part is None:
            done(problem)
        return part is not None

    def _saving(self, name: str, pieces: "Pieces") -> "Iterator[float]":
        for part, text, media in pieces:
            host.addToFile(text, media)
            yield 0.7 * part
        yield from _media(host.addMediaToFile, 0.7)
        host.saveFile(name)
        yield 1

    def _opening(self, restore: Restore) -> "Iterator[float]":
        host.parseFile(PREFIX)
        yield 0
        records_in(json.loads(host.headingOfFile()))
        count = host.recordsInFile()
        for part in restore.read(count, lambda *which: json.loads(host.recordInFile(*which))):
            yield 0.1 * part
        yield from _media(host.keepMediaInFile, 0.1)
        for part in restore.merge(self._world):
            yield 0.4 + 0.6 * part
        if restore.files:
            host.findMissingMedia(" ".join(restore.files))
            yield 1
            restore.missing = host.missingMedia()
        host.endSlice()  # laying a restored game on the table takes a slice to itself
        yield 1


def _until_a_pause(job: "Iterator[float]") -> float | None:
    """Returns how far the job has got, or None if it has ended."""
    for part in job:
        if host.isTimeToPause():
            return part
    return None


def _media(handle: "Callable[[int], object]", start: float) -> "Iterator[float]":
    count = host.mediaBatches()
    for batch in range(count):
        handle(batch)
        yield start + 0.3 * batch / count
