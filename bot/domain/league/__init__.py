"""A league: its tables, streaks, daily post, settings and moderation."""
