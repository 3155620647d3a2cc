"""The lock and switch access."""
