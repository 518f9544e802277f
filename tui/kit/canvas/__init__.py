"""The one surface that games are drawn on."""
