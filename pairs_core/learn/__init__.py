"""Learning a whole deck in rounds, and handing that in as homework."""
