"""A season as plain values: fixtures, results and standings. No I/O."""
