"""Writes licences.txt, which credits the work of others that the site includes."""

import json

from tools import picture_names, pictures
from tools.build.runtime import Runtime
from tools.project import MICROPYTHON, SITE

_PREFACE = "This site includes the work below. Parts that it never uses are left out.\n"


def text(runtime: Runtime, packages: list[str]) -> str:
    """Credits the runtime, the pictures and the npm packages in the given folders of site/."""
    notices = runtime.licences | pictures.notice() | picture_names.notice()
    for package in packages:
        folder = SITE / package
        if folder == MICROPYTHON:
            continue  # the runtime's licences cover it
        about = json.loads((folder / "package.json").read_text("utf-8"))
        texts = [path.read_text("utf-8") for path in sorted(folder.glob("LICEN[SC]E*"))]
        if not texts:
            texts = [f"Under the {about['license']} licence. Author: {about.get('author')}"]
        notices[f"{about['name']} {about['version']}"] = "\n".join(texts)
    sections = [_section(title, notice) for title, notice in notices.items()]
    return "\n\n".join([_PREFACE, *sections])


def _section(title: str, notice: str) -> str:
    underline = "=" * len(title)
    return f"{title}\n{underline}\n\n{notice.strip()}\n"
