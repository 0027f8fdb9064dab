"""A list as it was published on certain days."""
