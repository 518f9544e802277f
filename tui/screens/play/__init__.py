"""A game in play: its screen, and the clock, saving, sound and dialogs around it."""
