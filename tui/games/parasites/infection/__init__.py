"""The screens and art of Infection."""
