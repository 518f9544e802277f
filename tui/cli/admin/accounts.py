"""Looking at accounts, and changing them."""

import base64
import hashlib
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.cells import set_cell_size

from games import GAME_IDS
from saves.profile import Profile
from saves.settings import LONGEST_NAME
from textfiles.text import quoted, reading
from tui.cli.admin.bans import ban_as_json, describe
from tui.cli.admin.common import Reason, Who, checked_reason, moderating, say
from tui.kit.commands.arguments import AsJson, option, print_json
from tui.kit.commands.errors import BadUsage
from tui.kit.look.glyphs import printable

if TYPE_CHECKING:
    from saves.accounts import Player
    from saves.moderation import Moderation

PUBLIC_KEY = re.compile(r"(?:ssh|ecdsa|sk)-\S+\s+(AAAA[A-Za-z0-9+/]+=*)")
MOST_KEY_BYTES = 20_000


def players(as_json: AsJson = False) -> None:
    """List the accounts and their keys."""
    with moderating() as moderation:
        accounts = moderation.accounts.all()
    if as_json:
        print_json([account._asdict() for account in accounts])
        return
    for name, keys, banned, stored in accounts:
        listed = " ".join(f"{key} (banned)" if key in banned else key for key in keys)
        say(f"{set_cell_size(printable(name), LONGEST_NAME)} {stored / 1000:>7.0f} kB  {listed}")


def show(who: Who, as_json: AsJson = False) -> None:
    """Show a player in full, or those who use an address."""
    with moderating() as moderation:
        network = moderation.find(who).network
        found = moderation.players_in(network) if network else [moderation.find_player(who)]
        if as_json:
            print_json([_as_json(moderation, player) for player in found])
            return
        for player in found:
            _print_player(moderation, player, with_scores=not network)
        if not found:
            say(f"No player has lately used {who}.")


def _as_json(moderation: "Moderation", player: "Player") -> dict[str, object]:
    bans = moderation.bans
    return {
        "name": player.name,
        "guest": player.is_guest,
        "keys": moderation.accounts.keys_of(player.profile),
        "browsers": _browsers_of(moderation, player),
        "addresses": moderation.addresses.of(player.profile),
        "bans": [ban_as_json(bans, it) for it in bans.on_player(player.profile, None)],
        "scores": _scores_of(moderation, player),
    }


def _print_player(moderation: "Moderation", player: "Player", with_scores: bool) -> None:
    say(f"{player.name}{' (a guest)' * player.is_guest}")
    say(*(f"  Key      {key}" for key in moderation.accounts.keys_of(player.profile)))
    say(*(f"  Browser  {label}" for label in _browsers_of(moderation, player)))
    say(*(f"  Address  {address}" for address in moderation.addresses.of(player.profile)))
    for ban in moderation.bans.on_player(player.profile, None):
        say(*(f"  {line}" for line in describe(moderation.bans, ban)))
    for it in _scores_of(moderation, player) if with_scores else []:
        say("  Score    {code}  {date} {score:>7}  {game} {table}".format_map(it).rstrip())


def _browsers_of(moderation: "Moderation", player: "Player") -> list[str]:
    from saves.browsers import Browsers

    return [it.label for it in Browsers(moderation.database).of(player.profile)]


def _scores_of(moderation: "Moderation", player: "Player") -> list[dict[str, object]]:
    scores = Profile(moderation.database, player.profile).scores
    return [
        {
            "code": it.uid,
            "game": game,
            "table": it.leaderboard,
            "score": it.score,
            "date": it.date.isoformat(),
        }
        for game in GAME_IDS
        for it in scores.history(game)
    ]


def rename(
    who: Who,
    name: Annotated[str, typer.Argument(metavar="NAME")],
    lock: Annotated[bool, typer.Option("--lock", help="Do not let them change it.")] = False,
) -> None:
    """Give a player another name."""
    with moderating() as moderation:
        player = moderation.find_player(who)
        name = moderation.rename(player, name, lock)
    say(f"{player.name} is now {name}, and {'cannot' if lock else 'can'} change that.")


def remove(
    who: Who,
    score: Annotated[str | None, option("CODE", "Only this score, from admin show.")] = None,
    reason: Reason = "",
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Delete an account with all that it holds, or one of its scores."""
    reason = checked_reason(reason)
    with moderating() as moderation:
        player = moderation.find_player(who)
        if score is not None:
            gone = moderation.remove_score(player, score, reason)
            say(f"Removed the score of {gone.score} that {player.name} made at {gone.game}.")
        elif yes or not sys.stdin.isatty() or _is_confirmed(player):
            is_banned = bool(moderation.bans.on_player(player.profile, None))
            moderation.remove(player, reason)
            after = "The ban stands." if is_banned else "They are not banned, and can start afresh."
            say(f"Removed {player.name}. {after}")


def _is_confirmed(player: "Player") -> bool:
    try:
        return typer.confirm(printable(f"Delete {player.name} and all their play, for good?"))
    except typer.Abort:
        return False


def add_key(
    who: Who,
    key: Annotated[
        str | None,
        typer.Argument(metavar="[KEY]", help="A fingerprint, a public key, or a file of one."),
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Remove its other keys.")] = False,
) -> None:
    """Give an account a new key, or make a code that adds one."""
    if replace and key is None:
        raise BadUsage("--replace needs the new key")
    with moderating() as moderation:
        player = moderation.find_player(who)
        if key is None:
            code = moderation.code_for_key(player)
            say(f"Within a day, {player.name} can add a key with: ssh -p PORT HOST link {code}")
        else:
            moderation.add_key(player, fingerprint := _fingerprint_of(key), replace)
            say(f"{fingerprint} now opens the account of {player.name}{', alone' * replace}.")


def _fingerprint_of(key: str) -> str:
    from saves.moderation import FINGERPRINT, fingerprint_in

    text = fingerprint_in(key) or key
    if found := next(filter(None, map(FINGERPRINT.fullmatch, text.split())), None):
        return found[0]
    if not (fingerprint_in(key) or PUBLIC_KEY.search(key)):
        with reading(path := Path(key)), path.open("rb") as file:
            # Without its zeros, the UTF-16 that PowerShell writes reads as ASCII.
            text = file.read(MOST_KEY_BYTES).replace(b"\0", b"").decode("ascii", "ignore")
    match PUBLIC_KEY.findall(text):
        case [encoded] if _is_whole(blob := base64.b64decode(_padded(encoded))):
            return f"SHA256:{base64.b64encode(hashlib.sha256(blob).digest()).decode().rstrip('=')}"
    raise BadUsage(f"{quoted(key)} is not one whole fingerprint or public key, as in a .pub file")


def _padded(encoded: str) -> str:
    bare = encoded.rstrip("=")
    return "" if len(bare) % 4 == 1 else f"{bare}=="


def _is_whole(blob: bytes) -> bool:
    """Tell whether a key's fields, each after its length, fill it. One cut short opens nothing."""
    end = fields = 0
    while end < len(blob):
        end, fields = end + 4 + int.from_bytes(blob[end : end + 4]), fields + 1
    return end == len(blob) and fields > 1
