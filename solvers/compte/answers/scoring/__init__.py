"""Stage 3: choose the likeliest reading of the clauses, given the draw."""
