"""The two rule systems, and what they share. `systems` finds the one in play."""
