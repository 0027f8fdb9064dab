"""A list as a file that a pairing program imports. No file was tried in those programs."""
