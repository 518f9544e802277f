"""What the arcade's commands and each game's own share."""
