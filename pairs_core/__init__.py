"""The rules of Pairs and Go Fish.

Plain Python with no browser, clock or global randomness. It runs unchanged on CPython, Pyodide
and MicroPython.
"""
