"""Fights that play themselves, and ready-made fighters to put in them."""
