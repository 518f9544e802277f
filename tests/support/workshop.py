"""Rooms to publish, and a Workshop that has been in use."""

import datetime
from contextlib import suppress
from random import Random
from unittest.mock import patch

from chunks.draft import Draft, read_draft
from chunks.library import FOLDER
from chunks.writer import text_of
from games.sneak_ops.editor.likeness import layout_of
from games.sneak_ops.editor.starters import examples
from games.sneak_ops.progress import CareerStore
from saves.accounts import CODE_LETTERS
from saves.database import Refused
from saves.room_figures import Figures
from saves.tables.messages import take_message
from saves.workshop.plays import Clear, Plays
from saves.workshop.rooms import Allowance, Workshop
from tests.support.crowd import NAMES
from tests.support.dailies import rival
from tests.support.playing import TODAY

GAME = "sneak-ops"
PLENTY = Allowance(1000, 1000, 30)
TO_THE_HELICOPTER = "press shift+up; wait 12"
"""It clears a corridor."""


def corridor(name="Corridor", length=1, **words):
    """A room with one disk, which is cleared by running straight up."""
    door, floor = "#####.#####", "#.........#"
    return Draft(name, (door, "#....$....#", *[floor] * length, door), **words)


def keep(profile, draft, is_proved=True):
    return CareerStore(profile).my_rooms.add(draft.name, text_of(draft), is_proved)


def workshop_of(profile, allowance=PLENTY):
    return Workshop(profile.database, profile.id, allowance)


def publish(profile, draft, date=TODAY, allowance=PLENTY):
    workshop = workshop_of(profile, allowance)
    return workshop.publish(GAME, draft.name, text_of(draft), layout_of(draft), date)


def plays(profile, room):
    return Plays(profile.database, profile.id, room)


def clear(profile, room, ticks=300, score=1, tries=1, board="real"):
    plays(profile, room).add(tries, Clear(f"{profile.id:x}{ticks:x}", board, score, ticks))


def figures(profile, room):
    return workshop_of(profile).room(room.id).figures


def fill_workshop(own, players=None):
    """Sixteen players and `own` have published two dozen rooms, and played each other's."""
    chance, players = Random(2), players or [*(rival(own, name) for name in NAMES.split()), own]
    texts = [path.read_text("utf-8") for path in sorted((FOLDER / "rooms").glob("*.toml"))[::9]]
    drafts = list(map(read_draft, [*texts[:21], *(it.text for it in examples())]))
    for age, draft in zip(range(len(drafts) - 1, -1, -1), drafts, strict=True):
        room_id = "".join(chance.choices(CODE_LETTERS, k=6))
        with patch("saves.workshop.rooms.new_code", return_value=room_id):
            room = publish(players[(age * 5 - 6) % 17], draft, TODAY - datetime.timedelta(age))
        hardness, disks = chance.randrange(2, 12), "".join(draft.rows).count("$")
        for player in chance.sample(players, 17 if age == 0 else chance.randrange(14)):
            tries = chance.randrange(1, hardness)
            if chance.randrange(16) < hardness:
                plays(player, room).add(tries)
            else:
                clear(player, room, chance.randrange(400, 2000), disks - (tries > 4), tries)
            if player.id != room.author and chance.random() < 0.6:
                with suppress(Refused):  # Too few tries.
                    plays(player, room).like(True)
    take_message(own.database, own.id)
    return players


def publish_for_a_year(database):
    """Give each account a room, with up to forty players who have cleared it."""
    text, chance = text_of(corridor()), Random(0)
    accounts = [it for (it,) in database.execute("SELECT id FROM profiles WHERE id > 1")]
    with database.transaction():
        for author in accounts:
            players = sorted({*chance.sample(accounts, chance.randrange(40))} - {author})
            count = len(players)
            sums = Figures(count, count * (1 + author % 9), count, count)
            room = database.insert(
                """INSERT INTO workshop_rooms (id, game, author, name, text, layout, date,
                       players, tries, clears, likes, hardness)
                   VALUES (?, ?, ?, 'Corridor', ?, ?, '2026-01-01', ?, ?, ?, ?, ?)""",
                *(f"r{author}", GAME, author, text, str(author), *sums, sums.hardness),
            )
            for player in players:
                query = "INSERT INTO workshop_players VALUES (?, ?, 1, ?, 1, 1)"
                database.execute(query, room, player, 1 + author % 9)
                query = "INSERT INTO workshop_bests VALUES (?, ?, 'real', -1, ?, 0, 'gone')"
                database.execute(query, player, room, chance.randrange(200, 900))
