"""The screens of the room editor, and My rooms."""
