"""The pieces that Sneak Ops' levels are stacked from: their format, files and generator."""
