"""The Workshop: the rooms that a server's players publish. A room's text is its game's affair."""
