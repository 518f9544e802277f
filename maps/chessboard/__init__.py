"""The boards of Once A Pawn: their squares, their file format and their generator."""
