"""What outlives a run: the things met, and the hardest strain won. No rule reads it."""

from collections.abc import Iterable

from msgspec import Struct

from games.engine.progress import Progress
from games.parasites import INFO
from games.parasites.infection.numbers import STRAINS


class Codex(Struct, frozen=True, forbid_unknown_fields=True):
    met: tuple[str, ...] = ()
    strain_won: int = 0

    @property
    def strains_open(self) -> range:
        return range(1, min(max(self.strain_won, 0) + 1, len(STRAINS)) + 1)


class CodexStore(Progress[Codex]):
    game_id = INFO.id
    export_type = Codex

    def export(self) -> Codex:
        return self.values.get("codex", Codex) or Codex()

    def merge(self, other: Codex) -> None:
        self.add(other.met, other.strain_won)

    def add(self, met: Iterable[str], strain_won: int = 0) -> None:
        with self.values.locked():
            known = self.export()
            merged = Codex(tuple(sorted({*known.met, *met})), max(known.strain_won, strain_won))
            if merged != known:
                self.values.put("codex", merged)
