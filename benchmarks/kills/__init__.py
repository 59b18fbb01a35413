"""The real process, killed again and again while people play, and what each kill cost them."""
