"""What every picture and printed page shares."""
