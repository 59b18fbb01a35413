"""The terminal: one user in one chat."""
