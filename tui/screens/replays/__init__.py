"""Watching recordings, and writing them as asciicasts."""
