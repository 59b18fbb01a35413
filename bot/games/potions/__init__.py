"""The potions riddle: its rules here, its wording in text/, and its commands in chat/."""
