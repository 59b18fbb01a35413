"""Duels in a chat: challenges, going from puzzle to puzzle, and the list of one's own."""
