"""Making a deck from a word list or from photos."""
