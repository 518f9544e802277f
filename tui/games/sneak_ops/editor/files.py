"""`sneak-ops share` and `add`, which turn a room's file into its code and back."""

import re
import sys
from pathlib import Path

from chunks.codes import LONGEST_MESSAGE, BadCode, code_of, room_in
from chunks.draft import read_draft
from chunks.reader import SIZE_LIMIT
from chunks.source import ChunkSource
from chunks.writer import text_of
from games.sneak_ops.editor.likeness import layout_of
from games.sneak_ops.editor.proof import Fault, Unproved, prove
from games.sneak_ops.my_rooms import TooMany
from games.sneak_ops.progress import CareerStore
from saves.location import data_folder
from saves.sharing import save_to_share
from textfiles.text import BadFile, FailedCheck, read_text
from tui.kit.commands.arguments import own_profile
from tui.kit.commands.errors import BadUsage
from tui.kit.look.glyphs import printable

NOT_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def file_name_of(room_name: str) -> str:
    stem = "-".join(re.findall(r"[a-z0-9]+", room_name.lower()))
    return f"{stem if stem and not NOT_ON_WINDOWS.fullmatch(stem) else 'room'}.toml"


def print_code(path: Path) -> None:
    text = read_text(path, SIZE_LIMIT)

    def in_file(fault: Fault) -> FailedCheck:
        place = ChunkSource(path, text).place_of(fault.at) if fault.at else (None, None)
        return FailedCheck(path, fault.cause, *place)

    try:
        proof = prove(read_draft(text, str(path)))
        print(code_of(proof.draft))
    except Unproved as failure:
        raise in_file(failure.fault) from None
    except BadCode as error:
        raise BadFile(path, str(error)) from None
    if proof.route_fault:
        warning = f"{in_file(proof.route_fault)}; the solver proved it, and the route is left out"
        print(f"glyphcade: {printable(warning)}", file=sys.stderr)


def add_code(pieces: list[str]) -> None:
    """A shell splits a code that has been wrapped, so it may come in pieces."""
    message = " ".join(pieces)
    if message == "-":
        message = sys.stdin.buffer.read(LONGEST_MESSAGE + 1).decode(errors="replace")
    try:
        draft = prove(room_in(message)).draft
    except BadCode as error:
        raise BadUsage(str(error)) from None
    except Unproved as failure:
        raise FailedCheck("the code", f"its room cannot be proved: {failure}") from None
    text, name = text_of(draft), Path("rooms", file_name_of(draft.name))
    with own_profile() as profile:
        try:
            CareerStore(profile).my_rooms.add(
                draft.name, text, is_proved=True, borrowed=layout_of(draft)
            )
        except TooMany as refusal:
            raise BadUsage(str(refusal)) from None
        print(_file_holding(text, name) or save_to_share(profile, name, text))


def _file_holding(text: str, name: Path) -> Path | None:
    earlier = sorted((data_folder() / name.parent).glob(f"{name.stem}*.toml"))
    files = (path for path in earlier if path.is_file())
    return next((it for it in files if it.read_text("utf-8", errors="replace") == text), None)
