"""Playing together against the clock."""
