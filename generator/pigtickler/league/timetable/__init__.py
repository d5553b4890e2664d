"""When and where each match is played, and which side each team takes."""
