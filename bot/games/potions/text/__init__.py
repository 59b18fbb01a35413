"""Riddles, clues, hints and reasoning in words, for any front end."""
