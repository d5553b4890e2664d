"""Small values that every stage shares: problems, limits, colours, units and print settings."""
