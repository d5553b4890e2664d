"""The record of what has been printed, and what differs from it today."""
