"""The operator's `glyphcade admin`."""
