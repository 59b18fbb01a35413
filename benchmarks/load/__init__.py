"""The real process against a loopback platform, with 1,000 chats playing at a steady rate."""
