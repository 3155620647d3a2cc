"""Builds the same site on Pyodide, which is CPython for the browser."""
