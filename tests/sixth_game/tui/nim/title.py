"""The title screen of Nim."""

from tui.screens.title import TitleScreen


class Title(TitleScreen):
    pass
