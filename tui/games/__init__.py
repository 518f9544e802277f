"""Each game's screens and art."""
