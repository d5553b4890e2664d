"""What the terminal, the JSON and the studio say. It is always English, and is never printed."""
