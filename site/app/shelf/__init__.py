"""The decks' page: the shelf, the editor, sharing, printing and results."""
