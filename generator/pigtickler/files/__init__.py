"""YAML and spreadsheets in; values, or problems with their place, out."""
