"""Printable sheets of puzzles, and their keys."""
