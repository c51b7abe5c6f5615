"""What both rule systems are built from."""
