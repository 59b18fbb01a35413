"""The bot. Nothing in this package is a public Python interface."""
