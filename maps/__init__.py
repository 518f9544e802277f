"""Grids, paths and cave generation, and the reading of text files that people write."""
