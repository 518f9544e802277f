"""Key scripts: reading them, and playing them through the real screens."""
