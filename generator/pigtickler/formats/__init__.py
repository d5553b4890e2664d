"""The keys of each kind of file, read into values or into problems with their place."""
