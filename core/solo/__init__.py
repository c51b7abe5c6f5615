"""Playing alone: new characters, encounters, the oracle, chronicles, and fights that play themselves."""
