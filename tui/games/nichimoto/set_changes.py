"""Renaming and removing a player's own set, with all else in the profile that names it."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.nichimoto import INFO, SHIPPED_SETS, NichimotoSettings
from games.nichimoto.library import as_name
from games.nichimoto.progress import LearningStore
from saves.profile import Profile
from saves.settings import BadName, settings_from
from textfiles.text import quoted


def checked_set_name(text: str) -> str:
    if not (name := as_name(text)):
        raise BadName("a set needs a name")
    if name in SHIPPED_SETS:
        raise BadName(f"{quoted(name)} is the name of a set that ships")
    return name


@contextmanager
def changing(profile: Profile) -> Iterator[LearningStore]:
    """Make a change whole or not at all, also where a process keeps the progress in memory."""
    store = LearningStore(profile)
    with store.values.locked(), profile.database.transaction():
        yield store


def rename_set(profile: Profile, old: str, text: str) -> str:
    """Rename a set, keeping its progress, and return the name as it is stored."""
    if (new := checked_set_name(text)) != old:
        with changing(profile) as store:
            if new in store.own_set_names():
                raise BadName(f"there is already a set called {quoted(new)}")
            store.rename_set(old, new)
            _leave(profile, old, new)
    return new


def remove_set(profile: Profile, name: str) -> None:
    with changing(profile) as store:
        store.remove_set(name)
        _leave(profile, name, NichimotoSettings().script)


def _leave(profile: Profile, name: str, instead: str) -> None:
    """Choose another set, and discard the games that would go on teaching under the old name."""
    for game in profile.suspended.all(INFO.id):
        if game.setup.options["set"] == name:
            profile.suspended.discard(game)
    if settings_from(profile.stored_settings(), NichimotoSettings).script == name:
        profile.change_settings(script=instead)
