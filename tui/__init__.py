"""The terminal: the command line in `cli`, and the Textual app. Nothing here is public."""
