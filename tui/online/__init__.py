"""The screens that only a server has: accounts, spectators and shared tables."""
