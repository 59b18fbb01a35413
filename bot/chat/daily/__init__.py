"""/daily: today's challenges and past ones, the daily post, and reminders."""
