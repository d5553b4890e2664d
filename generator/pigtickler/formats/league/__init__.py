"""The keys of a league, the columns of its results, and its record."""
