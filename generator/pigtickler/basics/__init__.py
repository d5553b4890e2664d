"""Small values that every stage shares: problems, limits, colours and print settings."""
