"""Making puzzles from the bots' games. Nothing here is needed to play one."""
