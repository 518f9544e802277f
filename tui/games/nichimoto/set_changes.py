"""Renaming and removing a player's own set, with all else in the profile that names it."""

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


def rename_set(profile: Profile, old: str, text: str) -> str:
    """Rename a set, keeping its progress, and return the name as it is stored."""
    store, new = LearningStore(profile), checked_set_name(text)
    if new != old:
        with profile.database.transaction():
            if new in store.own_set_names():
                raise BadName(f"there is already a set called {quoted(new)}")
            store.rename_set(old, new)
            _leave(profile, old, new)
    return new


def remove_set(profile: Profile, name: str) -> None:
    with profile.database.transaction():
        LearningStore(profile).remove_set(name)
        _leave(profile, name, NichimotoSettings().script)


def _leave(profile: Profile, name: str, instead: str) -> None:
    """Choose another set, and discard the games that would go on teaching under the old name."""
    for game in profile.suspended.all(INFO.id):
        if game.setup.options["set"] == name:
            profile.suspended.discard(game)
    if settings_from(profile.stored_settings(), NichimotoSettings).script == name:
        profile.change_settings(script=instead)
