"""The same site on Pyodide, which is CPython built for the browser."""
