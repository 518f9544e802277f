"""Importing this readies the fork server."""

from tui.server.player import warm_up

warm_up()
