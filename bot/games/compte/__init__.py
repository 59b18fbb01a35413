"""Le compte est bon: its rules here, its wording in text/, and its commands in chat/."""
