"""The numbers game in a chat."""
