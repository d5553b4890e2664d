"""What can be done with a league: open it, print it, enter results, and change its draw."""
