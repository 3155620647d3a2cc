"""Learning a deck, revising it on later days, and handing that in as homework."""
