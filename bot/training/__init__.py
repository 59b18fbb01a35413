"""Ratings, the history of a player's puzzles, and the review of their misses."""
