"""What lies on a table of Go Fish: the seats, the pond, the hand and the hand-over."""
