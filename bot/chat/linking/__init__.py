"""/link and /settings link: one player across accounts, and one league across chats."""
