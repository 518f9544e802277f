from games.once_a_pawn.options import GUIDED
from tests.support.playing import new_run
from tui.games.once_a_pawn.coach import advise, next_action
from tui.games.registry import control_groups
from tui.kit.keys import Keymap


def test_the_guide_has_no_move_to_offer_on_the_other_sides_turn():
    run = new_run("once-a-pawn", board=GUIDED)
    advice = advise(run.state, Keymap({}, control_groups))
    assert next_action(run.state.position, advice) is not None
    run.act(run.legal_actions()[0])
    assert next_action(run.state.position, advice) is None
