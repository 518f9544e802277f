from itertools import product

import pytest

from maps.chessboard.position import BLUE, BUILDINGS, OPEN, SIDES, UNITS
from tui.games.once_a_pawn.inks import inks
from tui.games.once_a_pawn.sprites import SPRITE_ZOOMS
from tui.games.once_a_pawn.tile_cells import cells_of
from tui.games.once_a_pawn.tiles import RISEN, Tile
from tui.games.once_a_pawn.viewport import GLYPH_ZOOM
from tui.kit.look.depth import Look

LOOKS = Look("true"), Look("256"), Look("256", color_blind=True)
ZOOMS = GLYPH_ZOOM, *SPRITE_ZOOMS
TILES = [
    Tile(OPEN, False, unit and (side, unit), building and (side, building))
    for side, unit, building in product(SIDES, (None, *UNITS), (None, *BUILDINGS))
    if unit or building
]


def leaves_clear(cells, ground, glyphs):
    """Whether each cell is bare ground, or one of these glyphs on it."""
    return all(
        paper == ground and (ink == ground or chr(glyph) in glyphs) for glyph, ink, paper in cells.T
    )


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("zoom", SPRITE_ZOOMS)
def test_no_sprite_touches_the_one_above_or_the_one_to_its_right(zoom, look):
    for tile in TILES:
        cells, ground = cells_of(tile, zoom, look, False), inks(look)[tile.ground]
        assert leaves_clear(cells[:, 0], ground, " ▗▖▄▆"), tile
        assert leaves_clear(cells[:, :, -1], ground, " ▖▌"), tile


@pytest.mark.parametrize("look", LOOKS)
def test_glyphs_side_by_side_stand_on_different_colours(look):
    def papers(light):
        drawn = (cells_of(it._replace(light=light), GLYPH_ZOOM, look, False) for it in TILES)
        return {cells[2, 0, 0] for cells in drawn}

    assert not papers(True) & papers(False)


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("zoom", ZOOMS)
def test_each_unit_in_each_building_has_a_picture_of_its_own(zoom, look):
    assert len({cells_of(tile, zoom, look, False).tobytes() for tile in TILES}) == len(TILES)


@pytest.mark.parametrize("zoom", ZOOMS)
def test_a_building_rises_by_stages_round_its_pawn(zoom):
    site = Tile(OPEN, False, (BLUE, "pawn"), (BLUE, "city"), building_rises=True)
    stages = [site._replace(risen=risen) for risen in range(RISEN + 1)]
    pictures = [cells_of(tile, zoom, Look(), False).tobytes() for tile in stages]
    assert pictures[0] == cells_of(site.before_rising(), zoom, Look(), False).tobytes()
    assert len(set(pictures)) > 4
