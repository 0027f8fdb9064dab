"""Python for the browser: Pyodide and the packed core."""
