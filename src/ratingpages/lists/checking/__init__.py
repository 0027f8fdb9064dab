"""What `check` has to say about a list's files."""
