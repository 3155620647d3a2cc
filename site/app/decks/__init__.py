"""Decks on the page: their faces, the gallery, the editors, sharing and printing."""
