"""Draws, methods, hints and explanations in words, for any front end."""
