"""Wording, art, built-in scenarios and starter files: what changes without touching code."""
