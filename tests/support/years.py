"""A profile with years of daily missions in it."""

import datetime
import zlib
from pathlib import Path

import msgspec
import tomli_w

from games.sneak_ops.career import Badge, Save
from games.sneak_ops.progress import CareerStore
from saves.replays import Replay
from saves.scores import Score

MISSION = (Path(__file__).parents[1] / "replays" / "sneak-ops.jsonl").read_bytes()


def play_daily(profile, days):
    """Each day is won, with a whole mission's recording and a save that holds every disk."""
    compressed, store = zlib.compress(MISSION), CareerStore(profile)
    scores = []
    with profile.database.transaction():
        for number in range(days):
            date, uid = datetime.date(2026, 1, 1) + datetime.timedelta(number), f"{number:016x}"
            result = uid, "sneak-ops", 160, "7:30", date, True, f"{date} real"
            scores.append(Score(*result))
            about = Replay(
                uid, "sneak-ops", date, 160, "7:30", "won", True, True, 13500, result[-1]
            )
            profile.replays.add(about, compressed)
            with store.changing_day(date) as day:
                day.badge, day.save = Badge.STAR, Save(1, [(5, y) for y in range(160)], 160)
        profile.scores.add(*scores)
    return profile


def first_format_export(profile):
    """The text that 0.1.0 would have written for these replays."""
    replays = [
        {"recording": zlib.decompress(packed).decode(), "about": msgspec.to_builtins(about)}
        for about, packed in profile.replays.stored()
    ]
    export = {"glyphcade_profile": 1, "name": profile.name, "replays": replays, "end": {}}
    return tomli_w.dumps(export, multiline_strings=True)
