"""Turns the sources in site/ and pairs_core/ into a static site. Start at release.py."""
