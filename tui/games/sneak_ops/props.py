"""The furniture of each theme, by its mark in a chunk."""

from chunks.chunk import Chunk
from tui.games.sneak_ops.things import Thing


def _prop(
    glyphs: str, ink: str, paper: str, art: str, large: str, glow: str | None = None
) -> Thing:
    return Thing(glyphs, ink, paper, art, large, dot="casing", is_solid=True, glow=glow)


# fmt: off
PROPS = {
    "bunker": {
        "%": _prop("[]", "wood-0", "wood-1", "BBBB BbbB BbbB bbbb",
                   "BBBBBB BbBBbB BBbbBB BbBBbB BBBBBB bbbbbb"),
        "&": _prop("■■", "teal", "steel-0", "MMMM mccm mmmm MmmM",
                   "MMMMMM mccccm mciccm mmmmmm MmMmMM mmmmmm", "screen"),
        "*": _prop("()", "steel-0", "steel-1", ".MM. MmmM MMMM .mm.",
                   ".MMMM. MmmmmM MmMMmM MMMMMM mMMMMm .mmmm."),
    },
    "arctic": {
        "%": _prop("[]", "ice", "wood-1", "iiii BbbB BbbB bbbb",
                   ".iiii. iiiiii BiBBbB BBbbBB BbBBbB bbbbbb"),
        "&": _prop("■■", "teal", "steel-0", "iiii mccm mmmm MmmM",
                   "iiiiii mccccm mciccm mmmmmm MmMmMM mmmmmm", "screen"),
        "*": _prop("╱╲", "ice", "leaf-0", ".ii. .ll. liil lbbl",
                   "..ii.. .illi. .llll. iiLLii lLllLl ..bb.."),
    },
    "jungle": {
        "%": _prop("[]", "wood-0", "wood-1", "BLLB BbLB BbbB bbbb",
                   "BLLLBB BbBLbB BBbbBB BbBBbB BBBBBB bbbbbb"),
        "&": _prop("■■", "teal", "steel-0", "MMML mccL mmmm MLmM",
                   "MMMMLL mccccL mciccL mmmmmm MLMmMM mLmmmm", "screen"),
        "*": _prop("%%", "leaf-0", "leaf-1", ".LL. LLlL lLLl .bb.",
                   ".LLLL. LLlLLL LlLLlL lLLlLl .llll. ..bb.."),
    },
    "foundry": {
        "%": _prop("══", "steel-0", "steel-1", "MMMM mmmm MMMM mmmm",
                   "MMMMMM MMmMMM mmmmmm MMMMMM MMMMmM mmmmmm"),
        "&": _prop("┬┬", "white", "wood-0", "MMMM mmmm meem mmmm",
                   "MMMMMM mmmmmm mkkkkm mkeekm meaaem mmmmmm", "furnace"),
        "*": _prop("()", "wood-0", "steel-1", ".bb. bBBb hkhk .bb.",
                   ".bbbb. bBBBBb bbbbbb hhkkhh bbbbbb .bbbb."),
    },
}
# fmt: on
OUTDOOR_PROPS = PROPS["bunker"] | {"*": PROPS["jungle"]["*"]}


def props_of(chunk: Chunk, theme: str) -> dict[str, Thing]:
    return OUTDOOR_PROPS if chunk.kind == "extraction" else PROPS[theme]
