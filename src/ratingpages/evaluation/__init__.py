"""A whole tournament rated under FIDE, DWZ or plain Elo."""
