"""Stage 2: find every clause that the tokens can form, without knowing the draw."""
