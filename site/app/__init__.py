"""The Python that binds a table from `pairs_core` to the page."""
