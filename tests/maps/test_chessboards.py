import pytest

from games.once_a_pawn.boards import generated_board
from games.once_a_pawn.ground import ground_of
from games.once_a_pawn.options import DESIGNED_BOARDS
from maps.chessboard.reader import designed_board, parse_board
from maps.chessboard.squares import ONLY, WHOLE_BOARD, each, joined_to, opposite, within
from tests.support.boards import board
from textfiles.text import BadFile

GOOD = board("Kc3 Pd3 Pd4 Cc4", "Kad30 Cad29 Pab9 mine@ab9", "Tf5:g6 ~a16:af16 =c16 ^j9", (250, 50))


def has_two_separate_ways(ground, start, end):
    """By Menger's theorem: if no one square cuts them apart. Only a crossing could."""
    return all(
        joined_to(ONLY[start], ground.passable & ~within(1, square)) & ONLY[end]
        for square in each(ground.marked("="))
    )


@pytest.mark.slow
@pytest.mark.parametrize("which", [*DESIGNED_BOARDS, *range(40)])
def test_every_board_is_fair_and_worth_fighting_over(which):
    position = designed_board(which) if isinstance(which, str) else generated_board(which)
    ground, (blue, red) = ground_of(position.terrain), position.realms
    assert position.terrain == position.terrain[::-1]
    assert {opposite(at): kind for at, kind in blue.units.items()} == red.units
    assert {opposite(at): kind for at, kind in blue.buildings.items()} == red.buildings
    assert not joined_to(ONLY[blue.king], ground.buildable) & ONLY[red.king], "no river"
    assert joined_to(ONLY[blue.king], ground.passable) == ground.passable
    assert has_two_separate_ways(ground, blue.king, red.king)
    home = within(7, blue.king)
    away = WHOLE_BOARD & ~home & ~within(7, red.king)
    for kind in ("camp", "mine"):
        near, far = (
            max(ground.yield_of(kind, at) for at in each(ground.buildable & area))
            for area in (home, away)
        )
        assert 7 <= near < far


def test_a_seed_always_gives_its_board():
    assert generated_board(20260314) == generated_board(20260314) != generated_board(20260315)
    assert generated_board(20260314).terrain[480:512] == "......T...~==~~~~~~==~~........."


def respaced(text):
    return "\n".join(
        "  " + " ".join(line) if len(line) == 32 else line for line in text.split("\n")
    )


@pytest.mark.parametrize(
    "retyped",
    [
        respaced,
        lambda text: text.upper().replace('"TEST"', '"Test"'),
        lambda text: text.lower().replace('"test"', '"Test"'),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: "# My board\n" + text.replace("['d3', 'd4']", '"d3, d4"'),
        lambda text: text.replace("['c3']", "' C3 '").replace("mine@ab9", "Mine @ AB9"),
    ],
)
def test_a_board_as_people_type_it_is_the_same_board(retyped):
    assert parse_board("f", retyped(GOOD)) == parse_board("f", GOOD)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        (
            ".....TT" + "." * 25 + "\n" + ".....TT",
            ".....TT" + "." * 25 + "\n.....T?",
            31,
            "'?' is not a terrain",
        ),
        ("~~=~", "~~=", 20, "31 marks"),
        ("~~=" + "~" * 29 + "\n", "", 3, "31 ranks"),
        ("['c3']", "['c33']", 41, "'c33' is not a square"),
        ("['c3']", "['c3', 'a1']", 41, "exactly one king, and has 2"),
        ("king = ['ad30']\n", "", 43, "red needs exactly one king"),
        ("'d4'", "'f5'", 40, "pawn on f5 cannot stand on forest"),
        ("'d4'", "'c3'", 41, "king on c3 shares its square with a pawn"),
        ("['c4']", "['c16']", 42, "city on c16 cannot stand on bridge"),
        ("['ad30']", "['c4']", 47, "with a blue city"),
        ("mine@ab9", "mine@ab8", 49, "needs a red pawn on ab8"),
        ("mine@ab9", "rook@ab9", 49, "needs an empty red city"),
        ("mine@ab9", "ab9", 49, "like mine@d3"),
        ("wood = 250", "wood = -1", 38, "wood"),
        ("wood = 250", "gold = 1", 38, "no key 'gold'"),
        ("wood = 250", "wood = 250\nWood = 1", 38, "twice"),
        ('"Test"\n', '"Test"\nto_move = "green"', 2, "blue or red"),
        ('"Test"\n', '"Test"\nturn = 301', 2, "turn"),
    ],
)
def test_a_bad_board_is_refused_with_its_line_and_cause(old, new, line, cause):
    assert old in GOOD
    with pytest.raises(BadFile, match=cause.replace("?", r"\?")) as refusal:
        parse_board("f", GOOD.replace(old, new, 1))
    assert refusal.value.line == line


def test_the_command_line_names_the_file(glyphcade, write):
    for content, cause in ((GOOD.replace("c4", "zz4"), "line 42"), (GOOD + "#" * 100_000, "limit")):
        file = write("mine.toml", content)
        for command in (
            ("once-a-pawn", "moves", file),
            ("play", "once-a-pawn", "--option", f"board={file}", "--headless"),
        ):
            result = glyphcade(*command)
            assert result.code == 2
            assert "mine.toml" in result.err
            assert cause in result.err
