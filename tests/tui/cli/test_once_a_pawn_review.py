import json

from saves.recordings import recording_of
from tests.support.boards import board
from tests.support.playing import new_run


def test_review_names_a_blunder_and_refuses_another_games_recording(glyphcade, write):
    run = new_run("once-a-pawn", board=board("Kc2 Qe5 Pb2", "Kaf32 Rk20 Pae31"), players=2)
    run.act("e5-k5")
    file = write("game.jsonl", recording_of(run))
    (move,) = json.loads(glyphcade("once-a-pawn", "review", file, "--json").out)
    assert (move["action"], move["fault"]) == ("e5-k5", "blunder")
    assert "rook on k20 takes the queen on k5" in glyphcade("once-a-pawn", "review", file).out
    assert glyphcade("once-a-pawn", "review", write("cave", recording_of(new_run()))).code == 2
