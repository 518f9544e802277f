"""Keeping a Gauntlet's state small, so that a tick costs the same however far it has gone."""

from games.sneak_ops.mission import Mission

CHUNKS_REMEMBERED = 16
"""Further behind than this, a chunk is out of sight and beyond a gate."""


def forget_rooms_behind(mission: Mission) -> None:
    state, level = mission
    oldest = mission.here - CHUNKS_REMEMBERED
    if oldest <= 0:
        return
    state.crossings = {index: it for index, it in state.crossings.items() if index >= oldest}
    kept = [(x, y) for x, y in state.taken if y < level.tops[oldest - 1]]
    state.disks_forgotten += len(state.taken) - len(kept)
    state.taken = kept
