"""Playing any game in any mode: showing a play, typed and tapped moves, hints and practice."""
