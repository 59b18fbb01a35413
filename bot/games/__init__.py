"""The puzzles as people play them in a chat."""
