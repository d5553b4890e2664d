"""Who meets whom: round robins, Swiss pairing, groups and knock-outs."""
