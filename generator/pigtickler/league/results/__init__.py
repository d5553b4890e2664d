"""What has been played, and the table, honours and careers that follow from it."""
