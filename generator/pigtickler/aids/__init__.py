"""The printed things: each module sets game values onto pages."""
