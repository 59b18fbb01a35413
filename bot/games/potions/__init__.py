"""The potions riddle in a chat."""
