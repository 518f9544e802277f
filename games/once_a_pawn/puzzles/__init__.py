"""Puzzles: blue takes the king by force, and only one first move does it in time."""
