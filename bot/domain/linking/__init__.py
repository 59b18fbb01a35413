"""One player across several accounts, and one league across several chats."""
