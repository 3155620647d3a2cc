"""What every game needs from one deal to the next. Nothing here names a game."""
