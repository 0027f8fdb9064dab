"""Build time only: the pages, their frame and the packed browser runtime."""
