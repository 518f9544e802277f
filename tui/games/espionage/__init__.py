"""The screens of Espionage."""
