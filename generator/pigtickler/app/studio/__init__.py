"""The studio's use cases: one folder, open for editing."""
