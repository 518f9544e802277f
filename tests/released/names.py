"""What programs may rely on."""

import typer

import glyphcade
from tui.cli.commands import app


def public_names():
    """List the names of `import glyphcade`, and every command and flag."""

    def names_under(words, command):
        yield words
        yield from (f"{words} {it}" for each in command.params for it in each.opts if it[0] == "-")
        for name, inner in getattr(command, "commands", {}).items():
            yield from names_under(f"{words} {name}", inner)

    names = (f"glyphcade.{name}" for name in glyphcade.__all__)
    return sorted([*names, *names_under("glyphcade", typer.main.get_command(app))])
