"""The use cases. They return values, and never print or exit."""
