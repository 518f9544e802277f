"""Talking to the terminal. All use of Textual's private parts is here: look when upgrading it."""
