"""Builds of the site that all of a run's workers share."""

import pickle
import sys


class Builds:
    """Kept in the run's own temporary folder, so a later run can never be given a stale one."""

    def __init__(self, folder):
        self._folder = folder

    def once(self, name, build):
        """The files that `build` returns. The first worker to ask calls it, and the others wait."""
        kept = self._folder / f"{name}.pickle"
        with kept.with_suffix(".lock").open("w") as lock:
            if sys.platform == "win32":  # it has no fcntl, so each worker builds for itself
                return build()
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
            if not kept.exists():
                kept.write_bytes(pickle.dumps(build()))
        return pickle.loads(kept.read_bytes())
