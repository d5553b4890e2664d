"""Checks Team Pig Tickler teams and scenarios, and prints the paper for a game night or a season."""

__version__ = "1.0.0"
