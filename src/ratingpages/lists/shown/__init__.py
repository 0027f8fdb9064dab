"""What the pages and the commands show of a list."""
