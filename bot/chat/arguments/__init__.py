"""Reading what follows a command: numbers, counts, durations, levels, dates and times."""
