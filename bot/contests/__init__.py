"""Playing together against the clock: rounds, matches and duels."""
