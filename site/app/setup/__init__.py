"""The set-up sheet, which is the same in every game: ways to play, deck, players, more."""
