"""The game as plain values: teams, scenarios, dice tables, rule checks and odds. No I/O."""
