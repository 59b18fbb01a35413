"""The vocabulary that platforms and commands share."""
