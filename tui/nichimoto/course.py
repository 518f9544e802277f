"""A player's way through one set: what to play next, and learning from what was played."""

from collections.abc import Mapping
from pathlib import Path

from games.engine.game import BadOption, Options
from games.engine.options import whole_number, with_defaults
from games.nichimoto import INFO, SHIPPED_SETS
from games.nichimoto.charsets import Charset, own_set, shipped_set
from games.nichimoto.importing import read_set
from games.nichimoto.keeping import LearningStore
from games.nichimoto.schedule import deck_for, learn
from games.nichimoto.state import Level
from maps.textfile import quoted
from saves.profile import Profile
from saves.suspended import Slot, Suspended
from tui.today import today

FLAGS = {"set": SHIPPED_SETS[0], "level": 1, "difficulty": "normal"}
GAMES_REMEMBERED = 20
LONGEST_NAME = 24


def name_for(path: Path) -> str:
    name = "-".join("".join(filter(str.isprintable, path.stem)).lower().split())[:LONGEST_NAME]
    return f"my-{name}" if name in SHIPPED_SETS or not name else name


def known_set(name: str, profile: Profile) -> Charset | None:
    if name in SHIPPED_SETS:
        return shipped_set(name)
    items = LearningStore(profile).own_set(name)
    return own_set(name, items) if items else None


def set_or_file(name: str, profile: Profile) -> Charset:
    path = Path(name)
    if not (path.suffix and path.exists()) and (known := known_set(name.strip().lower(), profile)):
        return known
    if path.name == path.stem == name and not path.exists():
        names = ", ".join([*SHIPPED_SETS, *LearningStore(profile).own_set_names()])
        raise BadOption(f"{quoted(name)} is no file, nor one of the sets: {names}")
    return own_set(name_for(path), read_set(path))


def options_from_flags(flags: Mapping[str, str], profile: Profile) -> Options:
    """A level that is asked for by name is practice: it is learned from, but moves nobody on."""
    given = with_defaults(flags, FLAGS)
    charset = set_or_file(given["set"], profile)
    level = whole_number(given, "level", 1, charset.levels)
    return {**given, **_level_of(charset, level, profile)}


def _level_of(charset: Charset, level: int, profile: Profile) -> Options:
    deck = deck_for(charset, level, LearningStore(profile).learner(charset.id), today())
    return {"set": charset.id, "level": level, "levels": charset.levels, "deck": deck}


class Course:
    def __init__(self, profile: Profile, set_id: str) -> None:
        self.profile = profile
        self.charset = known_set(set_id, profile) or shipped_set(SHIPPED_SETS[0])
        self.learner = LearningStore(profile).learner(self.charset.id)
        self.lap, done = divmod(self.learner.cleared, self.charset.levels)
        self.level = done + 1

    def next_options(self, difficulty: str) -> Options:
        chosen = {"lap": self.lap, "difficulty": difficulty, "course": "on"}
        return {**chosen, **_level_of(self.charset, self.level, self.profile)}

    def under_way(self) -> list[Suspended]:
        wanted = {"set": self.charset.id, "level": self.level, "lap": self.lap, "course": "on"}
        games = self.profile.suspended.all(INFO.id)
        return [game for game in games if wanted.items() <= game.setup.options.items()]

    def restart(self) -> None:
        """What has been learned stays learned."""
        with LearningStore(self.profile).changing_learner(self.charset.id) as learner:
            learner.cleared = 0
            for game in self.under_way():
                self.profile.suspended.discard(game)


def enter_progress(profile: Profile, slot: Slot) -> None:
    """Safe to repeat: each answer is learned from once."""
    level: Level = slot.run.state
    options = slot.run.setup.options
    with LearningStore(profile).changing_learner(options["set"]) as learner:
        entered = learner.entered.pop(slot.uid, 0)
        learn(learner, level.answers[entered:], today())
        latest = [*learner.entered.items(), (slot.uid, max(entered, len(level.answers)))]
        learner.entered = dict(latest[-GAMES_REMEMBERED:])
        is_next = options["course"] == "on" and level.overall == learner.cleared + 1
        learner.cleared += is_next and level.phase == "won"
