"""What the operator can do about a player. Each act is logged in its own transaction."""

import re
from typing import NamedTuple

from saves.accounts import DAY, Accounts, Player
from saves.addresses import LOOPBACK, Addresses, Network, is_within, network_text, parse_network
from saves.bans import Ban, Bans
from saves.browsers import Browsers
from saves.database import Database, Refused
from saves.deleting import delete_account
from saves.kicks import kick
from saves.operator_log import OperatorLog
from saves.presence import visitors
from saves.profile import Profile
from saves.reports import Reports
from saves.scores import Score
from saves.tables.messages import leave_message
from saves.workshop.rooms import Room, published_room, remove_room
from textfiles.text import quoted

FINGERPRINT = re.compile(r"SHA256:[A-Za-z0-9+/]{43}")
SHORTEST_PREFIX = 8


class Target(NamedTuple):
    """Whom the operator means: a player, a key that has no account, or a network."""

    words: str
    player: Player | None = None
    key: str | None = None
    network: Network | None = None


def fingerprint_in(words: str) -> str | None:
    """Tidy what is meant as a fingerprint, whether or not it is a whole one."""
    kind, colon, digest = words.strip().partition(":")
    return f"SHA256:{digest.rstrip('=')}" if colon and kind.upper() == "SHA256" else None


class Moderation:
    def __init__(self, database: Database, operator: str) -> None:
        """`operator` is who the log says is acting."""
        self.database, self._operator = database, operator
        self.accounts, self.bans = Accounts(database), Bans(database)
        self.addresses = Addresses(database)

    def log(self, action: str, who: str = "", detail: str = "") -> int:
        return OperatorLog(self.database).add(self._operator, action, who, detail)

    def find(self, who: str) -> Target:
        """Read a name, a fingerprint or an address, or raise Refused."""
        if key := fingerprint_in(who):
            if player := self.accounts.player(self.accounts.profile_of(key)):
                return Target(player.name, player, key)
            if not (FINGERPRINT.fullmatch(key) or self.bans.on_player(None, key)):
                raise Refused(f"{quoted(who)} is no fingerprint: 43 characters follow SHA256:")
            return Target(key, key=key)
        if network := parse_network(who.strip()):
            if network.prefixlen < SHORTEST_PREFIX:
                raise Refused(f"{network} is too wide: the widest network is a /{SHORTEST_PREFIX}")
            if network.version == 6 and network.prefixlen > 64:
                network = network.supernet(new_prefix=64)
            return Target(network_text(network), network=network)
        alike = self.accounts.named_like(who := " ".join(who.split()))
        exact = [it for it in alike if it.name == who]
        match exact or [it for it in alike if it.name.casefold() == who.casefold()]:
            case [player]:
                return Target(player.name, player)
            case _ if alike:
                names = " or ".join(ascii(it.name) for it in alike)
                raise Refused(f"nobody is called just {quoted(who)}; there is {names}")
        raise Refused(f"nobody is called {quoted(who)}, and it is no fingerprint or address")

    def find_player(self, who: str) -> Player:
        """Find one player. An address will do if only one has used it."""
        target = self.find(who)
        if target.player:
            return target.player
        match self.players_in(target.network) if target.network else []:
            case [player]:
                return player
            case []:
                raise Refused(f"no player is known by {target.words}")
            case several:
                names = ", ".join(it.name for it in several)
                raise Refused(f"several players use {target.words}; name one of: {names}")

    def players_in(self, *networks: Network) -> list[Player]:
        return list(filter(None, map(self.accounts.player, self.addresses.players_in(*networks))))

    def neighbours_of(self, player: Player) -> list[Player]:
        """Find the others who have used a player's addresses, and so may be the same person."""
        own = (it for it in self.addresses.of(player.profile) if it not in LOOPBACK)
        return [
            it for it in self.players_in(*filter(None, map(parse_network, own))) if it != player
        ]

    def ban(self, who: str, reason: str, ends: float | None, bars_newcomers: bool = True) -> Ban:
        """Ban, in place of any earlier ban. A guest has only an address to be known by."""
        with self.database.transaction("bans"):
            target = self.find(who)
            if target.player and target.player.is_guest:
                if not (known := self.addresses.of(target.player.profile)):
                    raise Refused(f"{target.words} is a guest whose address is not known")
                if known[0] in LOOPBACK:
                    raise Refused(
                        f"{target.words} is a guest at {known[0]}, which may be everyone's "
                        "address; kick them, or ban that address itself"
                    )
                target = self.find(known[0])
            profile = target.player.profile if target.player else None
            keys = self.accounts.keys_of(profile) if profile else [target.key] if target.key else []
            used = self.addresses.of(profile) if profile else []
            for earlier in self._bans_on(target):
                if earlier.who == target.words:
                    used += self.bans.newcomers_barred_by(earlier)
                    self.bans.lift(earlier)
            ban = self.bans.add(
                *(target.words, reason, ends),
                profile=profile,
                keys=keys,
                network=target.network,
                bars_newcomers=bars_newcomers,
            )
            for address in used:
                self.bans.bar_newcomers(ban, address)
            self.log("ban", ban.who, ban.terms)
            return ban

    def lift(self, who: str) -> list[Ban]:
        with self.database.transaction("bans"):
            bans = self.bans.without_account(who.strip()) or self._bans_on(self.find(who))
            for ban in bans:
                self.bans.lift(ban)
                self.log("lift", ban.who)
            return bans

    def kick(self, who: str, reason: str) -> list[str]:
        """Disconnect a player, or all at an address, and return the names of those who were on."""
        with self.database.transaction():
            target, present = self.find(who), visitors(self.database)
            if network := target.network:
                names = {it.name for it in present if is_within(it.address, network)}
                players = [it for it in self.players_in(network) if it.name in names]
            else:
                players = [self.find_player(who)]
            for player in players:
                kick(self.database, player.profile, self.log("kick", player.name, reason), reason)
            return [it.name for it in present if it.name in {each.name for each in players}]

    def rename(self, player: Player, name: str, is_locked: bool) -> str:
        with self.database.transaction():
            profile = Profile(self.database, player.profile)
            profile.impose_name(name, is_locked)
            self.log("rename", player.name, f"to {profile.name}{', locked' * is_locked}")
            if profile.name != player.name:
                leave_message(
                    self.database, profile.id, f"The operator has named you {profile.name}."
                )
            return profile.name

    def remove(self, player: Player, reason: str) -> None:
        with self.database.transaction():
            keys = self.accounts.keys_of(player.profile)
            delete_account(self.database, player.profile)
            self.log("remove", player.name, " ".join(filter(None, (reason, *keys))))

    def remove_score(self, player: Player, uid: str, reason: str) -> Score:
        with self.database.transaction():
            score = Profile(self.database, player.profile).scores.remove(uid.strip().lower())
            if not score:
                raise Refused(f"{player.name} has no score {quoted(uid)}; admin show lists them")
            what = f"{score.game}, {score.score}, {score.date}"
            self.log("remove a score of", player.name, f"{what}: {reason}" if reason else what)
            return score

    def remove_rooms(self, ids: list[str], reason: str) -> list[Room]:
        """Take rooms out of the Workshop, all or none, and close the reports of them."""
        with self.database.transaction():
            rooms = {}
            for room_id in ids:
                if not (room := published_room(self.database, room_id)):
                    raise Refused(f"there is no room {quoted(room_id)}; admin rooms lists them")
                rooms[room.id] = room
            for room in rooms.values():
                remove_room(self.database, room, is_forbidden=True)
                Reports(self.database).close_all("room", room.id)
                why = f": {reason}" if reason else ""
                self.log("remove a room of", room.author_name, f"{room.id}, {room.name}{why}")
                notice = f"The operator has removed your room {room.name}{why or '.'}"
                leave_message(self.database, room.author, notice)
            return list(rooms.values())

    def add_key(self, player: Player, key: str, replaces_others: bool) -> None:
        with self.database.transaction():
            self._refuse_guest(player)
            self.accounts.add_key(player.profile, key)
            others = [it for it in self.accounts.keys_of(player.profile) if it != key]
            self.log("add a key to", player.name, key)
            for other in others if replaces_others else []:
                self.accounts.remove_key(player.profile, other)
                self.log("remove a key of", player.name, other)
            browsers = Browsers(self.database)
            for browser in browsers.of(player.profile) if replaces_others else []:
                browsers.sign_out(player.profile, browser.id)
                self.log("sign out a browser of", player.name, browser.label)

    def code_for_key(self, player: Player) -> str:
        """Make a link code that lasts a day, since it must be sent to the player."""
        with self.database.transaction():
            self._refuse_guest(player)
            self.log("make a link code for", player.name)
            return self.accounts.code_for_another_key(player.profile, DAY)

    def close_reports(self, numbers: list[int]) -> None:
        with self.database.transaction():
            for number in dict.fromkeys(numbers):
                if not Reports(self.database).close(number):
                    raise Refused(f"there is no open report {number}")
                self.log("close report", str(number))

    def _bans_on(self, target: Target) -> list[Ban]:
        if target.network:
            return self.bans.without_account(target.words)
        return self.bans.on_player(target.player.profile if target.player else None, target.key)

    def _refuse_guest(self, player: Player) -> None:
        if player.is_guest:
            raise Refused(f"{player.name} is a guest, and has no account")
