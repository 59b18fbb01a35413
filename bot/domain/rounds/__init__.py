"""Rounds, in which a whole chat plays one puzzle against the clock, and matches of several."""
