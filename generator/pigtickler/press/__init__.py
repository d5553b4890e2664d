"""Layout nodes, type, vector art, page flow, imposition, PDF and PNG. Knows nothing of the game."""
