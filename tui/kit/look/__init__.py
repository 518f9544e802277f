"""Colours, glyphs and pixel art for every kind of terminal. Nothing here needs NumPy."""
