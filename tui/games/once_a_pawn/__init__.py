"""The screens of Once A Pawn."""
