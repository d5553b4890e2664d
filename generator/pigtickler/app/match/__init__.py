"""What can be done with a match, or with one of the files that it is made of."""
