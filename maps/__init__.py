"""Grids, sight, paths, caves and boards."""
