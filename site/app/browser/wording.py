"""Gives Python the translations that the page has fetched."""

import json

from app.browser.host import host
from pairs_core import language


def install_words() -> None:
    while fetched := host.takeWords():
        code, forms, messages = json.loads(fetched)
        language.install(code, forms, messages, host.formats)
