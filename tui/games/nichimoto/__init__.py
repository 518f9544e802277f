"""The screens of Nichimoto Sorcerer's Cat."""
