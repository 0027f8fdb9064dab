"""The pages of the rating lists."""
