"""All that a profile holds, as plain data."""

import msgspec

from games import GAME_IDS, keepers
from saves.accounts import Accounts
from saves.tables import Tables


def result_of(run):
    return [run.setup.game, run.tick, run.digest(), run.status.score, run.status.outcome]


def contents_of(profile):
    games = [profile.suspended.resume(game).run for game in profile.suspended.all()]
    replays = profile.replays.all()
    return _plain(
        name=profile.name,
        settings=profile.settings,
        scores={game: profile.scores.history(game) for game in GAME_IDS},
        suspended=list(map(result_of, games)),
        replays=replays,
        replayed=[result_of(profile.replays.recording_of(it.uid).play()) for it in replays],
        progress={game: keeper(profile).whole() for game, keeper in keepers().items()},
    )


def servers_part_of(database):
    accounts = Accounts(database)
    (table,) = Tables(database).of(accounts.profile_of("SHA256:blue"))
    return _plain(
        accounts=[account[:3] for account in accounts.all()],
        table=result_of(table.run()),
        chat=[message.text for message in table.heard_by(0)],
    )


def _plain(**parts):
    return msgspec.json.decode(msgspec.json.encode(parts))
