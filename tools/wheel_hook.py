"""Hatchling runs this while it builds a wheel, to put a fresh build of the site inside."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleSite(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # Hatchling loads this file by its path, so the rest of tools/ is not yet importable.
        sys.path.insert(0, self.root)
        from tools.build import output, release
        from tools.project import ToolError

        try:
            files = release.build()
        except ToolError as error:
            sys.exit(f"The site in this package could not be built: {error}")
        self._folder = Path(tempfile.mkdtemp())
        output.write(files, self._folder)
        for name in sorted(files):
            build_data["force_include"][str(self._folder / name)] = f"pairs_site/site/{name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._folder)
