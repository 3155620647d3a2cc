"""Learn on the Pairs page: its rounds, and handing in."""
