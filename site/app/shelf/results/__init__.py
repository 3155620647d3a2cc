"""A class's results: pasting messages, and the tables that they make."""
