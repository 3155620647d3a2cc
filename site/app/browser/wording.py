"""Gives Python the translations that the page has fetched."""

import json

from app.browser.host import host, root
from pairs_core import language


def install_words() -> None:
    while fetched := host.takeWords():
        language.install(root.lang, *json.loads(fetched))
