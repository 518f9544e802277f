"""Reading players' reports, and the log of what was done."""

from typing import TYPE_CHECKING, Annotated

import typer

from tui.cli.admin.common import moderating, say
from tui.kit.commands.arguments import AsJson, print_json

if TYPE_CHECKING:
    from saves.reports import Report


def reports(
    close: Annotated[
        list[int] | None,
        typer.Option(metavar="N", min=1, max=10**12, help="Mark one as dealt with. Repeatable."),
    ] = None,
    with_closed: Annotated[bool, typer.Option("--all", help="List the closed ones too.")] = False,
    as_json: AsJson = False,
) -> None:
    """List what players have reported."""
    from saves.reports import Reports

    with moderating() as moderation:
        if close:
            moderation.close_reports(close)
        found = Reports(moderation.database).all(with_closed)
    if as_json:
        print_json([report._asdict() for report in found])
        return
    for report in [] if close else found:
        say(*_lines_of(report), "")
    say(f"Open reports: {sum(it.closed is None for it in found)}.")


def _lines_of(report: "Report") -> list[str]:
    from saves.operator_log import when

    now = {report.name: "", None: "since gone"}.get(report.name_now, f"now {report.name_now}")
    about = ", ".join(filter(None, (now, report.address)))
    names = {"player": "The player", "room": f"The room {report.thing} of"}
    whose = names.get(report.kind, f"A {report.kind} of")
    closed = " (closed)" if report.closed else ""
    return [
        f"{report.id}{closed}  {when(report.at)}  {report.reason}, says {report.reporter}",
        f"  {whose} {report.name}{f' ({about})' if about else ''}",
        *(f"    {line}" for line in report.context.splitlines()),
        *(f"  > {line}" for line in report.text.splitlines()),
    ]


def log(
    words: Annotated[
        str, typer.Argument(metavar="[TEXT]", help="Only the entries that hold this.")
    ] = "",
    as_json: AsJson = False,
) -> None:
    """Show what the operator has done, the latest last."""
    from saves.operator_log import OperatorLog, when

    with moderating() as moderation:
        entries = OperatorLog(moderation.database).after(0)
    entries = [it for it in entries if words.casefold() in str(it).casefold()]
    if as_json:
        print_json([entry._asdict() for entry in entries])
    else:
        say(*[f"{when(it.at)}  {it}" for it in entries] or ["No entries."])
