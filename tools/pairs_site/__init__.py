"""Serves a built site on this machine: `build.py serve`, and the installed `pairs` command."""
