"""Stage 1: turn typed text into tokens, with an alternative wherever there is doubt."""
