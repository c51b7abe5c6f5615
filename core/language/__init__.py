"""Text to values and back, in English and French."""
