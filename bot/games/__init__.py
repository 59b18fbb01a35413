"""The puzzles. Each folder holds a game's rules, with its views beside them."""
