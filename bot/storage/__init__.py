"""All the SQL, by subject."""
