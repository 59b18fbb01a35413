"""Daily challenges, points, streaks, leaderboards and scheduled posts."""
