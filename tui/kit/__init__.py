"""What screens and commands are built from: canvas, look, widgets, sound, keys and clock."""
