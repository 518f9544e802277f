"""`glyphcade serve`: the arcade over SSH, with a process for each player."""
