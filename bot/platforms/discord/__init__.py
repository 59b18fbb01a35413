"""Discord, through discord.py and slash commands."""
