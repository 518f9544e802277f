"""All that a profile holds, as plain data."""

import json

import msgspec

from games import GAME_IDS, progress_types
from saves.accounts import Accounts
from saves.settings import settings_from, settings_types
from saves.tables import Tables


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
        progress={game: progress(profile).export() for game, progress in progress_types().items()},
    )


def servers_part_of(database):
    accounts = Accounts(database)
    (table,) = Tables(database).of(accounts.profile_of("SHA256:blue"))
    return _plain(
        accounts=[account[:3] for account in accounts.all()],
        table=result_of(table.run()),
        chat=[message.text for message in table.chat.heard_by(0)],
    )


def assert_holds(found, release, part):
    """A later version may have more fields than this one had."""
    held = json.loads((release / "contents.json").read_bytes())[part]
    assert cut_down(found, held) == held


def cut_down(found, held):
    if isinstance(held, dict):
        return {key: cut_down(found[key], held[key]) for key in held if key in found}
    if isinstance(held, list) and len(found) == len(held):
        return list(map(cut_down, found, held))
    return found


def _plain(**parts):
    return msgspec.json.decode(msgspec.json.encode(parts))
