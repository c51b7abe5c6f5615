"""Command text to values, and back."""
