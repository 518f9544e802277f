"""The check that snapshots and key scripts are held to, and the pages that none of those opens."""

import pytest

from games import GAME_IDS
from games.once_a_pawn.campaign.battles import BATTLES
from tests.support.cut_off import no_text_is_cut_off  # noqa: F401
from tests.support.playing import Played
from tui.games.registry import ui_of
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import draw_panel
from tui.kit.look.clusters import shortened
from tui.kit.look.depth import Look
from tui.kit.widgets.footer import Hint
from tui.screens import home


def test_it_notices_text_cut_off_on_a_canvas(no_text_is_cut_off):  # noqa: F811
    lines = ((("fits", "paper"),), (("far too wide", "paper"),), (("below", "paper"),))
    draw_panel(Frame.blank(12, 4), "", lines, Look())
    shortened("shortened", 5)
    assert no_text_is_cut_off == {"far too wide", "below", "shortened"}
    no_text_is_cut_off.clear()


@pytest.mark.slow
def test_it_notices_text_cut_off_in_widgets(no_text_is_cut_off, monkeypatch):  # noqa: F811
    monkeypatch.setattr(home.Home, "HINTS", [Hint("select", "wide " * 20)])
    monkeypatch.setattr(home, "best_words", lambda *_: "tall " * 40)
    monkeypatch.setattr(home.Home, "note", lambda _: "long " * 20)
    Played("wait 0")
    assert all(word in str(no_text_is_cut_off) for word in ("wide", "tall", "long"))
    no_text_is_cut_off.clear()


@pytest.mark.slow
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_page_of_a_games_help_fits(game_id):
    pages = len(ui_of(game_id).more_lessons)
    assert "Esc Back" in Played(f"press ?{' right' * pages}", game_id).lines[-1]


@pytest.mark.slow
def test_every_battle_of_the_campaign_is_described_in_full():
    steps = "; ".join(["press down; expect Teaches"] * (len(BATTLES) - 1))
    assert "Battles" in Played(f"choose Campaign; {steps}", "once-a-pawn").text
