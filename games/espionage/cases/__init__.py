"""Case files: Espionage as a solitaire logic puzzle."""
