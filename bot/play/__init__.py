"""The life of a play, in any game and any mode: open, move, hint, finish."""
