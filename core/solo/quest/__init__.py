"""A solo chronicle: ten nights, a goal and a rival. `Quest` is its name here, since a whole game is a `Chronicle`."""
