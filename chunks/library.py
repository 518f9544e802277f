"""The chunks that ship with the game, and ones that players bring."""

from functools import cache, lru_cache
from pathlib import Path

from chunks.chunk import Chunk
from chunks.reader import chunk_from, read_source
from chunks.review import faults_in_play
from chunks.source import ChunkSource

FOLDER = Path(__file__).parent
CHUNK_FOLDERS = "rooms", "safe", "tutorial"


def shipped_paths() -> list[Path]:
    return sorted(path for folder in CHUNK_FOLDERS for path in FOLDER.glob(f"{folder}/*.toml"))


@cache
def room_ids() -> list[str]:
    """List the normal and final rooms, without reading them."""
    return sorted(path.stem for path in FOLDER.glob("rooms/*.toml"))


@cache
def shipped(folder: str, chunk_id: str) -> Chunk:
    """Load a shipped chunk without reviewing it, since the tests have done that."""
    return chunk_from(shipped_source(folder, chunk_id))


@lru_cache(maxsize=32)
def shipped_source(folder: str, chunk_id: str) -> ChunkSource:
    return read_source(FOLDER / folder / f"{chunk_id}.toml")


@lru_cache(maxsize=4)
def playable(path: str, text: str) -> Chunk:
    """Parse and review a player's own chunk, or raise BadFile."""
    source = ChunkSource(path, text)
    chunk = chunk_from(source)
    if chunk.kind in ("start", "extraction"):
        raise source.error(f"the {chunk.kind} chunk cannot be played by itself", "type")
    for fault in faults_in_play(chunk, source):
        raise fault
    return chunk
