"""The keys of a match, its teams and their lancers."""
