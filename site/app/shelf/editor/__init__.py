"""The deck editor: rows of two sides, which come from a list, from photos, or one at a time."""
