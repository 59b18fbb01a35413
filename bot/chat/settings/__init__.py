"""/settings: a chat's language, time zone, daily post and house rules, and moderating it."""
