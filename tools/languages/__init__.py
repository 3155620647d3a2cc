"""Finds the site's messages, checks their translations, and builds each language's files."""
