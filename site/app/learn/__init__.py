"""Learn's page: who is learning, then meeting, matching and checking a deck, and the end."""
