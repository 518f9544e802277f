"""Once A Pawn as a Game: whose turn it is, undoing, and how a match ends."""

import datetime
from typing import Any

from games.engine.game import GIVE_UP, Action, Event, Game, IllegalAction, Options, Outcome, Status
from games.once_a_pawn import INFO, options, turns
from games.once_a_pawn.actions import HINT, UNDO, Deed, notation, parse
from games.once_a_pawn.boards import generated_board, guided_board, written_board
from games.once_a_pawn.events import Captured, Moved, Ordered, Seized, Undone
from games.once_a_pawn.state import Match, Played
from maps.chessboard.position import BLUE, SIDE_NAMES, SIDES, Position, Side
from maps.chessboard.reader import LAST_TURN, designed_board


class OnceAPawn(Game[Match, Match]):
    info = INFO
    state_type = Match

    def check_options(self, chosen: Options) -> dict[str, Any]:
        return options.checked(chosen)

    def options_for_day(self, date: datetime.date) -> Options:
        return {"board": options.GENERATED, "generator": 1}

    def why_unranked(self, chosen: Options) -> str | None:
        return options.why_unranked(chosen)

    def start(self, seed: int, chosen: Options) -> Match:
        board = chosen["board"]
        if board == options.GENERATED:
            position = generated_board(seed)
        elif board == options.GUIDED:
            position = guided_board()
        elif board in options.BOARD_NAMES:
            position = designed_board(board)
        else:
            position = written_board("the board", board)
        return new_match(position, chosen["level"] if chosen["players"] == 1 else None)

    def apply(self, state: Match, seat: int, action: Action) -> list[Event]:
        if seat not in SIDES:
            raise IllegalAction("Once A Pawn has two seats")
        if action == GIVE_UP:
            state.resigned = seat
            return []
        if action == UNDO:
            return _undo(state, seat)
        if seat != state.position.to_move:
            raise IllegalAction(f"it is {SIDE_NAMES[state.position.to_move]}'s turn")
        if action == HINT:
            state.aid = state.aid or HINT
            return []
        deed = parse(action)
        if objection := turns.why_not(state.position, deed):
            raise IllegalAction(objection)
        return play_and_list(state, deed)

    def view(self, state: Match, seat: int | None) -> Match:
        return state

    def status(self, state: Match) -> Status:
        outcome: Outcome | None = "draw" if state.drawn else None
        if state.loser is not None:
            outcome = "lost" if state.loser == BLUE else "won"
        turn = min(state.position.turn, LAST_TURN)
        return Status(
            score=turn,
            outcome=outcome,
            progress=_plain_name(state.position),
            table=state.level if outcome == "won" else None,
            to_act=None if outcome else state.position.to_move,
            unranked=state.aid and f"{state.aid} used",
        )


def new_match(position: Position, level: str | None = None) -> Match:
    return Match(turns.copy_of(position), position, level)


def play_and_list(match: Match, deed: Deed) -> list[Event]:
    side, turn = match.position.to_move, match.position.turn
    events = turns.play(match.position, deed)
    piece = next((each.kind for each in events if isinstance(each, Moved | Ordered)), None)
    took = next((each.kind for each in events if isinstance(each, Captured | Seized)), None)
    match.history.append(Played(side, turn, notation(deed), piece, took))
    return events


def _undo(match: Match, side: Side) -> list[Event]:
    """Go back to just before this side's last turn."""
    own_turns = [index for index, played in enumerate(match.history) if played.side == side]
    if not own_turns:
        raise IllegalAction("there is nothing to undo")
    del match.history[own_turns[-1] :]
    match.position = turns.copy_of(match.opening)
    for played in match.history:
        turns.play(match.position, parse(played.action))
    match.aid = match.aid or UNDO
    return [Undone()]


def _plain_name(position: Position) -> str:
    return "".join(letter for letter in position.name if " " <= letter <= "~")[:30]


GAME = OnceAPawn()
