"""The sheets that only Pairs has."""
