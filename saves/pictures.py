"""Pictures that a player saves to share."""

from itertools import count
from pathlib import Path

from maps.textfile import BadFile, write_error
from saves.profile import Profile


def save_picture(profile: Profile, title: str, svg: str) -> Path:
    """It goes beside the store, and never over an earlier one."""
    if not isinstance(profile.database.path, Path):
        raise BadFile(title, "has nowhere to go: this profile is a throwaway")
    folder, stem = profile.database.path.with_name("pictures"), "-".join(title.lower().split())
    names = (folder / f"{stem}{f'-{number}' if number > 1 else ''}.svg" for number in count(1))
    path = next(name for name in names if not name.exists())
    try:
        folder.mkdir(exist_ok=True)
        path.write_text(svg, encoding="utf-8")
    except OSError as error:
        raise write_error(path, error) from None
    return path
