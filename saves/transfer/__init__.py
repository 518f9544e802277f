"""A player's whole profile as one TOML file, out and in."""
