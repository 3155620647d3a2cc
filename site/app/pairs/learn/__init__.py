"""Learn on the Pairs page: its rounds, handing in, and a class's results."""
