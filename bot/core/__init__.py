"""Everything between a request and the command that answers it."""
