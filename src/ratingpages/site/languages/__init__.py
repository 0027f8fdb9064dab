"""A site's `languages/` folder: reading and checking its files, and writing one to translate."""
