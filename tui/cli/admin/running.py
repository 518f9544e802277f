"""Running a server: who is on, and notices to them."""

from typing import Annotated

import typer
from rich.cells import cell_len

from games import GAME_IDS, game_info
from saves.notices import Kind, notice, post_notice
from saves.opening import database_url, operators_profile
from saves.presence import Visitor, visitors
from saves.settings import LONGEST_NAME
from tui.cli.admin.common import moderating, one_line
from tui.kit.commands.arguments import AsJson, print_json
from tui.kit.look.glyphs import printable

LONGEST_NOTICE = 60


def status(as_json: AsJson = False) -> None:
    """Show who is on, and what they are doing."""
    from saves.reports import Reports

    with operators_profile(database_url()) as operator:
        present, reports = visitors(operator.database), Reports(operator.database).count_open()
    if as_json:
        print_json([visitor._asdict() for visitor in present])
        return
    for visitor in present:
        name = printable(visitor.name)
        name += " " * (LONGEST_NAME - cell_len(name))
        print(f"{name} {visitor.address:<15} {visitor.seconds // 60:>4} min  {_doing(visitor)}")
    print(f"{len(present)} on, {sum(visitor.guest for visitor in present)} of them as guests.")
    if reports:
        print(f"Open reports: {reports}. See admin reports.")


def _doing(visitor: Visitor) -> str:
    if visitor.watching:
        return f"watching {printable(visitor.watching)}"
    if visitor.game is None:
        return "in the menus"
    title = game_info(visitor.game).short_title if visitor.game in GAME_IDS else visitor.game
    return f"playing {title}{' at a table' * visitor.at_table}"


def motd(text: Annotated[str | None, typer.Argument(metavar="[TEXT]")] = None) -> None:
    """Show or set the message of the day, which each player gets on arriving."""
    if text is not None:
        _post("message of the day", text)
        return
    with operators_profile(database_url()) as operator:
        message = notice(operator.database, "message of the day")
    print(printable(message.text) if message else "There is no message of the day.")


def announce(text: Annotated[str, typer.Argument(metavar="TEXT")]) -> None:
    """Tell everyone who is on now."""
    _post("announcement", text)


def _post(kind: Kind, text: str) -> None:
    text = one_line(text, LONGEST_NOTICE, "the footer")
    with moderating() as moderation, moderation.database.transaction():
        post_notice(moderation.database, kind, text)
        moderation.log(f"set the {kind}", detail=text)
