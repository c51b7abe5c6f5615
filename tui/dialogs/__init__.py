"""What every screen and form is built on."""
