"""The tournament page's requests and their HTML."""
