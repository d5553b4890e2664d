"""The studio: the product in a browser. Its routes parse and present, and are private."""
