"""The four panes of a fight. They draw the state, and decide nothing."""
