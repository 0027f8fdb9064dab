"""Modules that run inside Pyodide only. The build copies them and never imports them."""
