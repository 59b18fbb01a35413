"""Text for any front end: styles, translation, the words that people type, and names."""
