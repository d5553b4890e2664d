"""File formats, with nothing of the game in them: YAML, spreadsheets, pictures, and safe writing."""
