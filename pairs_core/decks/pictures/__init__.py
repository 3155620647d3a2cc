"""The pictures: which ones the built-in decks show, what each is called, and how one is found."""
