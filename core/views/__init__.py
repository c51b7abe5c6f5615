"""The game as someone sees it: the GM, the public, a player or a program."""
