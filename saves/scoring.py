"""What a game that has just ended adds to its player's scores."""

from msgspec.structs import replace

from games.engine.game import Outcome
from games.engine.run import AnyRun
from games.engine.unranked import Unranked
from saves.replays import Replay
from saves.scores import Score, Scores


def enter_score(scores: Scores, run: AnyRun, uid: str, outcome: Outcome) -> Replay:
    """Store the game's score if it is ranked, and return what its replay is listed with."""
    setup, status = run.setup, run.status
    is_ranked = not run.unranked and status.table is not None
    result = Score(
        uid=uid,
        game=setup.game,
        score=status.score,
        progress=status.progress,
        date=setup.date,
        daily=setup.daily,
        leaderboard=status.table or "",
        tiebreak=status.tiebreak,
        rules=setup.rules,
    )
    if is_ranked:
        scores.add(result)
    elif _ends_streak(run):
        scores.add(replace(result, score=0))
    return Replay(
        uid=uid,
        game=setup.game,
        date=setup.date,
        score=status.score,
        progress=status.progress,
        outcome=outcome,
        best=is_ranked and scores.is_own_best(result),
        daily=setup.daily,
        ticks=run.tick,
        leaderboard=result.leaderboard if is_ranked else "",
    )


def _ends_streak(run: AnyRun) -> bool:
    """Tell whether a game that lost its rank on the way still counts as a loss.

    Otherwise a losing player could save a streak of wins by taking a hint, or by exporting the
    game. An export gives its secrets away, so even to win it is no escape.
    """
    board, status = run.status.table, run.status
    if board is None or not run.game.info.counts_wins_on(board):
        return False
    return run.setup.unranked == Unranked.EXPORTED or not (run.setup.unranked or status.score)
