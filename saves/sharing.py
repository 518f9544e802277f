"""Pictures and recordings that a player saves to pass on."""

import re
from itertools import chain, count
from pathlib import Path

from saves.profile import Profile
from textfiles.replacing import replacing
from textfiles.text import BadFile, writing


def file_name(folder: str, title: str, suffix: str) -> Path:
    """Name a file after a title, which a player may have written."""
    return Path(folder, "-".join(re.findall(r"[a-z0-9]+", title.lower())) + suffix)


def save_to_share(profile: Profile, name: Path, text: str) -> Path:
    """Write a file at `name`, relative to the store's folder, never overwriting an earlier one."""
    if not isinstance(profile.database.path, Path):
        raise BadFile(name, "has nowhere to go: this profile is a throwaway")
    first = profile.database.path.parent / name
    numbered = (first.with_stem(f"{first.stem}-{number}") for number in count(2))
    path = next(each for each in chain([first], numbered) if not each.exists())
    with writing(path):
        path.parent.mkdir(exist_ok=True)
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8")
    return path
