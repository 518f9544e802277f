"""All that a release stores or promises, as plain data."""

import json

import msgspec

from games import GAME_IDS, progress_types
from saves.accounts import Accounts
from saves.bans import Bans
from saves.blocks import Blocks
from saves.boards import arcade_boards
from saves.browsers import Browsers, id_of
from saves.notices import notice
from saves.operator_log import OperatorLog
from saves.periods import ALL_TIME
from saves.ratings import Ratings
from saves.reports import Reports
from saves.settings import settings_from, settings_types
from saves.tables import Tables
from saves.workshop.rooms import all_rooms

COOKIE = "a browser's cookie"


def result_of(run):
    return [run.setup.game, run.tick, run.digest(), run.status.score, run.status.outcome]


def contents_of(profile):
    games = [profile.suspended.resume(game).run for game in profile.suspended.all()]
    replays = profile.replays.all()
    return _plain(
        name=profile.name,
        settings={
            name: value
            for shape in settings_types()
            for name, value in msgspec.structs.asdict(
                settings_from(profile.stored_settings(), shape)
            ).items()
        },
        scores={game: profile.scores.history(game) for game in GAME_IDS},
        suspended=list(map(result_of, games)),
        replays=replays,
        replayed=[result_of(profile.replays.recording_of(it.uid).play()) for it in replays],
        first_tries=profile.first_tries.all(),
        spoiled=profile.spoiled.all(),
        progress={game: progress(profile).export() for game, progress in progress_types().items()},
    )


def servers_part_of(database):
    accounts = Accounts(database)
    (table,) = Tables(database).of(accounts.profile_of("SHA256:blue"))
    ladder, browser = Ratings(database).ladder("once-a-pawn", 9), Browsers(database).find
    ids = [accounts.profile_of(key) for account in accounts.all() for key in account[1]]
    return _plain(
        accounts=[account[:3] for account in accounts.all()],
        table=result_of(table.run()),
        chat=[message.text for message in table.chat.heard_by(0)],
        ladder=[[it.rating.name, it.rating.words] for it in ladder],
        points=[[it.player, it.result] for it in arcade_boards(database, ALL_TIME)[0].leaders()],
        blocks=[[it.name, it.kind] for each in ids for it in Blocks(database).of(each)],
        bans=[[it.reason, it.ends] for it in Bans(database).all()],
        reports=[[it.reporter, it.reason, it.text] for it in Reports(database).all()],
        log=[[it.action, it.who, it.detail] for it in OperatorLog(database).after(0)],
        notice=getattr(notice(database, "message of the day"), "text", None),
        browser=getattr(browser(id_of(COOKIE)), "label", None),
        workshop=[[it.id, it.name, it.text, it.figures] for it in all_rooms(database)],
    )


def held_by(release):
    return json.loads((release / "contents.json").read_bytes())


def assert_holds(found, release, part):
    """A later version may have more fields than this one had."""
    held = held_by(release)[part]
    assert cut_down(found, held) == held


def cut_down(found, held):
    if isinstance(held, dict):
        return {key: cut_down(found[key], held[key]) for key in held if key in found}
    if isinstance(held, list) and len(found) == len(held):
        return list(map(cut_down, found, held))
    return found


def _plain(**parts):
    return msgspec.json.decode(msgspec.json.encode(parts))
