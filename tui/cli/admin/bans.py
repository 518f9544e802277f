"""Kicking and banning."""

import datetime
import re
import time
from typing import TYPE_CHECKING, Annotated

import typer

from textfiles.text import quoted
from tui.cli.admin.common import Who, checked_reason, moderating, say
from tui.kit.commands.arguments import AsJson, option, print_json
from tui.kit.commands.errors import BadUsage

if TYPE_CHECKING:
    from saves.bans import Ban, Bans
    from saves.moderation import Moderation, Target

SECONDS_IN = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}
ToldReason = Annotated[str, option("TEXT", "Why. They are told, and it goes in the log.")]


def kick(who: Who, reason: ToldReason = "") -> None:
    """Disconnect a player, or all at an address. They may come back."""
    with moderating() as moderation:
        names = moderation.kick(who, checked_reason(reason))
    say(f"Disconnected {', '.join(names)}." if names else f"{who} is not on.")


def ban(
    who: Who,
    reason: ToldReason = "",
    length: Annotated[str | None, option("TIME", "Such as 30m, 12h, 7d or 2w.", "--for")] = None,
    until: Annotated[str | None, option("DATE", "Such as 2030-01-31, in UTC.")] = None,
    account_only: Annotated[
        bool, typer.Option("--account-only", help="Still admit newcomers from their addresses.")
    ] = False,
    lift: Annotated[bool, typer.Option("--lift", help="End the ban.")] = False,
) -> None:
    """Shut out an account, an address or a network, at once."""
    ends = _end_of_ban(length, until)
    with moderating() as moderation:
        if lift:
            lifted = [f"{it.who} is no longer banned." for it in moderation.lift(who)]
            say(*lifted or [f"{who} has no ban to lift; admin bans lists them."])
        else:
            target = moderation.find(who)
            made = moderation.ban(who, checked_reason(reason), ends, not account_only)
            say(*describe(moderation.bans, made), *_remarks(moderation, target, made))


def bans(as_json: AsJson = False) -> None:
    """List the bans that stand."""
    with moderating() as moderation:
        store = moderation.bans
        if as_json:
            print_json([ban_as_json(store, it) for it in store.all()])
        else:
            say(*[line for it in store.all() for line in describe(store, it)] or ["No bans."])


def ban_as_json(store: "Bans", ban: "Ban") -> dict[str, object]:
    barred = store.newcomers_barred_by(ban)
    return {"who": ban.who, "reason": ban.reason, "ends": ban.ends, "newcomers_barred": barred}


def describe(store: "Bans", ban: "Ban") -> list[str]:
    lines = [f"{ban.who} is banned {ban.terms}"]
    if barred := store.newcomers_barred_by(ban):
        lines.append(f"  So are guests and new accounts from {', '.join(barred)}.")
    return lines


def _remarks(moderation: "Moderation", target: "Target", ban: "Ban") -> list[str]:
    """Point out where a ban reaches further, or less far, than the operator may think."""
    if target.player and not target.player.is_guest:
        others = ", ".join(it.name for it in moderation.neighbours_of(target.player))
        remarks = [f"  Others who have used their addresses: {others}."] if others else []
        if not moderation.bans.newcomers_barred_by(ban):
            remarks.append("  No address is barred, so they can come back as someone new.")
        return remarks
    if target.key:
        return ["  No account has that key."]
    network = moderation.find(ban.who).network
    names = ", ".join(it.name for it in moderation.players_in(network)) if network else ""
    return [f"  It has lately been used by {names or 'no player'}."]


def _end_of_ban(length: str | None, until: str | None) -> float | None:
    if length is not None and until is not None:
        raise BadUsage("give --for or --until, and not both")
    if length is not None:
        found = re.fullmatch(r"\s*([1-9]\d{0,3})\s*([a-z]+?)s?\s*", length.lower())
        for unit, seconds in SECONDS_IN.items():
            if found and unit.startswith(found[2]):
                return time.time() + int(found[1]) * seconds
        raise BadUsage(f"--for takes a time such as 30m, 12h, 7d or 2w, not {quoted(length)}")
    if until is None:
        return None
    try:
        end = datetime.datetime.fromisoformat(until.strip().removesuffix(" UTC"))
        moment = end.replace(tzinfo=end.tzinfo or datetime.UTC).astimezone(datetime.UTC).timestamp()
    except (ValueError, OverflowError):
        raise BadUsage(f"--until takes a date such as 2030-01-31, not {quoted(until)}") from None
    if moment <= time.time():
        raise BadUsage(f"{quoted(until)} has passed")
    return moment
