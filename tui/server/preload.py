"""Importing this readies the fork server."""

from tui.server.visitor import warm_up

warm_up()
