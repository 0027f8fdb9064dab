"""A whole tournament rated under any system."""
