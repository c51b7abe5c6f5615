"""Forms. Each one writes a command, and the engine takes it as if it had been typed."""
