"""What the columns of rosters, sign-up sheets, event cards and results mean."""
