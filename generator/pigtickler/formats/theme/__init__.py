"""The keys of a theme, and of the words on its cards."""
