"""Tells a game of Go Fish in pictures."""
