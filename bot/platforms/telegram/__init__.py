"""Telegram, through python-telegram-bot and long polling."""
