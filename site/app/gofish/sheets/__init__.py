"""The sheets that only Go Fish has."""
