"""The screens and art of Parasites."""
