"""A web page as tables and lines of text. No markup gets past here."""
