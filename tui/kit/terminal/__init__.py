"""Where the arcade reaches into Textual's private parts: look here when upgrading it."""
