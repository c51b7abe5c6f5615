"""The state, the commands and the events: plain typed data, with no rule."""
