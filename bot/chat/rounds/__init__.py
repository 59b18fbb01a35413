"""Rounds, matches and homework in a chat: starting and stopping them, their cards and results."""
