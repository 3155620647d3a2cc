"""The Go Fish page."""
