"""The options that a mission starts with."""

import datetime
import re
from enum import StrEnum
from functools import lru_cache
from typing import Any, get_args

import msgspec

from chunks.chunk import DISK, SAFE_KINDS, Twist
from chunks.generator import GENERATORS, generator_on
from chunks.library import playable, room_ids, shipped
from chunks.reader import SIZE_LIMIT
from chunks.variants import variant_names
from games.engine.game import BadOption, Options
from games.engine.options import one_of, whole_number, with_defaults
from games.engine.unranked import Unranked
from games.sneak_ops.career import Save
from games.sneak_ops.level import Level, level_of
from games.sneak_ops.state import BETWEEN_ROOMS, Blueprint, Crossing
from games.sneak_ops.timetable import NoCommonPeriod
from games.sneak_ops.versions import RULES_OF_GENERATOR
from textfiles.text import BadFile, quoted

FIRST_LEVELS = ("generated", "tutorial")
"""The values of `level` that the first release had."""
FIRST_TUTORIALS = ("tutorial", "training")
TUTORIALS = (*FIRST_TUTORIALS, "training-2")
LEVELS = ("generated", *TUTORIALS, "gauntlet", "room")
LATER_OPTIONS = ("room", "crossings", "twist", "variant", "own_rooms", "workshop")
"""These are stored only when they are set, so that the first release can open every other game."""
TWIST_NAMES: tuple[Twist, ...] = get_args(Twist)
MOST_OWN_ROOMS = 12
"""The most rooms in a mission of one's own."""


class MissionUnranked(StrEnum):
    CUSTOM_CHUNK = "custom chunk"
    OWN_ROOMS = "a player's rooms"
    WORKSHOP = "Workshop room"
    TUTORIAL = "tutorial"
    PRACTICE_ROOM = "practice room"
    FREE_CHECKPOINTS = "free checkpoints"


def why_unranked(options: Options) -> str | None:
    if options["chunk"] is not None:
        return MissionUnranked.CUSTOM_CHUNK
    if options.get("own_rooms"):
        return MissionUnranked.WORKSHOP if options.get("workshop") else MissionUnranked.OWN_ROOMS
    if options["level"] in TUTORIALS:
        return MissionUnranked.TUTORIAL
    if options["level"] == "room":
        return MissionUnranked.PRACTICE_ROOM
    if options["level"] == "gauntlet":
        return None
    if options["day"] is None:
        return Unranked.PRACTICE_LEVEL
    return MissionUnranked.FREE_CHECKPOINTS if options["free_checkpoints"] else None


def checked_options(options: Options) -> dict[str, Any]:
    defaults = {
        "pace": "real",
        "level": "generated",
        "free_checkpoints": False,
        "generator": 1,
        "day": None,
        "chunk": None,
        "continue_from": None,
        **dict.fromkeys(LATER_OPTIONS),
    }
    checked = dict(with_defaults(options, defaults))
    checked["pace"] = one_of(checked, "pace", ("real", "turns"))
    checked["level"] = one_of(checked, "level", LEVELS)
    checked["free_checkpoints"] = one_of(checked, "free_checkpoints", ("false", "true")) == "true"
    checked["generator"] = whole_number(checked, "generator", 1, max(GENERATORS))
    try:
        day = msgspec.convert(checked["day"], datetime.date | None)
        save = msgspec.convert(checked["continue_from"], Save | None)
        chunk = msgspec.convert(checked["chunk"], str | None)
        crossings = crossings_in(checked)
    except msgspec.ValidationError as error:
        raise BadOption(
            f"the day, chunk or checkpoint to start from is malformed: {error}"
        ) from None
    # An earlier release goes on dealing its own generator after a later one has begun.
    if day and checked["generator"] > options_for_day(day)["generator"]:
        raise BadOption(f"generator {checked['generator']} had not begun on {day}")
    checked["continue_from"] = msgspec.json.decode(msgspec.json.encode(save))
    checked["crossings"] = msgspec.json.decode(msgspec.json.encode(crossings if save else None))
    _check_level(checked)
    if chunk is not None:
        _check_chunk(chunk)
    if checked["own_rooms"] is not None:
        _check_own_rooms(checked)
    if checked["workshop"] is not None and not _is_of_one_published_room(checked):
        raise BadOption("workshop is the id of the one room in own_rooms")
    if checked["twist"] is not None:
        checked["twist"] = one_of(checked, "twist", TWIST_NAMES)
    _check_changes_to_room(checked)
    if save and not (day and _fits(save, level_of(blueprint_of(0, checked)))):
        raise BadOption("the checkpoint to continue from is not one of this day's level")
    return {name: it for name, it in checked.items() if it or name not in LATER_OPTIONS}


def _check_level(options: Options) -> None:
    level, room = options["level"], options["room"]
    if options["chunk"] is not None and level != "generated":
        raise BadOption("chunk and level each choose what to play; give one of them")
    if options["day"] and level not in FIRST_LEVELS:
        raise BadOption("a date and level each choose what to play; give one of them")
    if (level == "room") != (room is not None):
        raise BadOption("level=room and room=ID go together")
    if room is not None and room not in room_ids():
        raise BadOption(f"there is no room {quoted(str(room))}")


def _check_changes_to_room(options: Options) -> None:
    twist, variant = options["twist"], options["variant"]
    if twist is None and variant is None:
        return
    if variant is not None and options["room"] is None:
        raise BadOption("variant goes with room=ID")
    if variant is not None and variant not in (names := variant_names(options["room"])):
        raise BadOption(f"there is no variant {quoted(str(variant))}; there are {', '.join(names)}")
    if twist and options["room"] is None and options["chunk"] is None:
        raise BadOption("twist goes with room=ID or chunk=FILE; a day has its own")
    if (twist or variant) and rules_for(options) < 2:
        how = "use generator=2" if options["room"] else "put rules = 2 in the chunk"
        raise BadOption(f"a {'twist' if twist else 'variant'} needs rules 2: {how}")
    try:
        level_of(blueprint_of(0, options)).stage(1)
    except (BadFile, NoCommonPeriod) as error:
        raise BadOption(str(error)) from None


def rules_for(options: Options) -> int:
    """Return the rules version that these checked options are played by."""
    if options["chunk"] is not None:
        return playable("chunk", options["chunk"]).rules
    if texts := options.get("own_rooms"):
        return max(_rules_of(text) for text in texts)
    if options["level"] in FIRST_TUTORIALS:
        return 1
    if options["level"] == "training-2":
        return 2
    least = shipped("rooms", options["room"]).rules if options["level"] == "room" else 1
    return max(least, RULES_OF_GENERATOR[options["generator"]])


@lru_cache(maxsize=MOST_OWN_ROOMS)
def _rules_of(text: str) -> int:
    return playable("room", text).rules


def crossings_in(options: Options) -> dict[int, Crossing]:
    return msgspec.convert(options.get("crossings") or {}, dict[int, Crossing], str_keys=True)


def options_for_day(date: datetime.date) -> Options:
    generator = generator_on(date)
    if generator is None:
        raise BadOption(f"{date} is before the first mission, on {GENERATORS[1].first_day}")
    return {"day": date.isoformat(), "generator": generator.version}


def level_on(date: datetime.date, generator: int | None = None) -> Level:
    """Return a date's level, by its own generator unless an earlier one is given."""
    generator = generator or options_for_day(date)["generator"]
    rules = RULES_OF_GENERATOR[generator]
    return level_of(Blueprint("generated", 0, date.isoformat(), generator, rules=rules))


def blueprint_of(seed: int, options: Options) -> Blueprint:
    rules, twist, day = rules_for(options), options.get("twist"), options["day"]
    if options["chunk"] is not None:
        return Blueprint("chunk", chunk=options["chunk"], rules=rules, twist=twist)
    if texts := options.get("own_rooms"):
        return Blueprint("own", chunk=BETWEEN_ROOMS.join(texts), rules=rules)
    if options["level"] in TUTORIALS:
        return Blueprint(options["level"], rules=rules)
    if options["level"] == "room":
        variant = options.get("variant") or ""
        return Blueprint("room", chunk=options["room"], rules=rules, twist=twist, variant=variant)
    if options["level"] == "gauntlet":
        return Blueprint("gauntlet", seed, generator=options["generator"], rules=rules)
    # A day's level comes from its date alone.
    return Blueprint("generated", 0 if day else seed, day, options["generator"], rules=rules)


def _check_chunk(text: str) -> None:
    if len(text) > SIZE_LIMIT:
        raise BadOption(f"the chunk is larger than the limit of {SIZE_LIMIT} characters")
    try:
        level_of(Blueprint("chunk", chunk=text, rules=playable("chunk", text).rules)).stage(1)
    except (BadFile, NoCommonPeriod) as error:
        raise BadOption(str(error)) from None


def _check_own_rooms(options: Options) -> None:
    texts = options["own_rooms"]
    if not (isinstance(texts, list) and all(isinstance(text, str) for text in texts)):
        raise BadOption("own_rooms is a list of the texts of rooms")
    if options["chunk"] is not None or options["day"] or options["level"] != "generated":
        raise BadOption("own_rooms chooses what to play; give no chunk, date or level with it")
    if not 1 <= len(texts) <= MOST_OWN_ROOMS:
        raise BadOption(f"a mission has 1 to {MOST_OWN_ROOMS} rooms")
    if sum(map(len, texts)) > SIZE_LIMIT:
        raise BadOption(f"the rooms are larger than the limit of {SIZE_LIMIT} characters")
    try:
        if any(playable("room", text).kind in SAFE_KINDS for text in texts):
            raise BadOption("a safe chunk, such as a checkpoint, is not a room")
        level = level_of(blueprint_of(0, options))
        for index in range(len(level.chunks)):
            level.stage(index)
    except (BadFile, NoCommonPeriod) as error:
        raise BadOption(str(error)) from None


def _is_of_one_published_room(options: Options) -> bool:
    room_id = options["workshop"]
    is_id = isinstance(room_id, str) and re.fullmatch("[0-9a-z]{1,20}", room_id)
    return bool(is_id) and len(options["own_rooms"] or ()) == 1


def _fits(save: Save, level: Level) -> bool:
    disks = sorted({point for point in save.taken if level.mark(point) == DISK})
    real = save.checkpoint in level.checkpoints.values() and save.taken == disks
    return real and save.disks <= len(disks)
