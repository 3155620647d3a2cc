"""What the decks' page does with decks: deleting, combining, sharing and printing them."""
