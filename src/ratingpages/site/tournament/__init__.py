"""The page that rates a whole tournament."""
