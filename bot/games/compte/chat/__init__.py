"""The numbers game in a chat: what it reads, what it shows, and its own commands."""
