"""The Python that binds a table from `pairs_core` to the page."""

from app.browser.host import install_words

# This must run before any other import, since modules look messages up as they load.
install_words()
