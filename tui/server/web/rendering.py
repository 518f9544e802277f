"""Filling in the templates, which escape all that they are given."""

from urllib.parse import quote

from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined

from games import game_info
from tui.kit.look.glyphs import printable
from tui.screens.links import Link


def path_of_player(name: str) -> str:
    return f"/players/{quote(name, safe='')}"


_templates = Environment(
    loader=PackageLoader("tui.server.web"),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(game_info=game_info, Link=Link, path_of_player=path_of_player)
_templates.filters.update(printable=printable)


def page(template: str, status: int = 200, **values: object) -> web.Response:
    text = _templates.get_template(f"{template}.html").render(values)
    return web.Response(
        body=text.encode(errors="replace"), status=status, content_type="text/html", charset="utf-8"
    )
