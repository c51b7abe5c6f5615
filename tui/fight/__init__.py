"""The screen of a fight, and where its keys lead."""
