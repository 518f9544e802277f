"""Once A Pawn as a Game: whose turn it is, undoing, and how a match ends."""

import datetime
from typing import Any

from games.engine.game import (
    GIVE_UP,
    Action,
    Event,
    IllegalAction,
    Observation,
    Options,
    Outcome,
    Status,
    require_seat,
)
from games.engine.versions import VersionedGame
from games.once_a_pawn import (
    DEVELOPED,
    HINT,
    INFO,
    LEVEL_NAMES,
    LEVELS,
    ORIGINAL,
    RULES_OF_START,
    UNDO,
    draws,
    leaderboard_of,
    options,
    turns,
)
from games.once_a_pawn.actions import Ply, notation, parse
from games.once_a_pawn.boards import opening_position
from games.once_a_pawn.campaign.battles import BATTLES
from games.once_a_pawn.digests import DIGESTED
from games.once_a_pawn.events import Captured, Moved, Ordered, Seized, Undone
from games.once_a_pawn.observation import observation_of
from games.once_a_pawn.options import MatchUnranked
from games.once_a_pawn.puzzles.catalogue import puzzle_numbered
from games.once_a_pawn.puzzles.solving import is_right
from games.once_a_pawn.state import Draws, Played, State
from maps.chessboard.position import BLUE, LAST_TURN, SIDE_NAMES, SIDES, Position, Side

AIDS: dict[str | None, str] = {UNDO: MatchUnranked.UNDO_USED, HINT: MatchUnranked.HINT_USED}


class OnceAPawn(VersionedGame[State, State]):
    info = INFO
    state_type = State
    digested = DIGESTED

    def check_options(self, chosen: Options) -> dict[str, Any]:
        return options.checked(chosen)

    def options_for_day(self, date: datetime.date) -> Options:
        fixed = "board", "generator", "start", "side", "handicap", "puzzle", "battle"
        return {name: options.DEFAULTS[name] for name in fixed}

    def version_for(self, chosen: Options) -> int:
        return RULES_OF_START[chosen.get("start", ORIGINAL)]

    def oldest_version_for(self, chosen: Options) -> int:
        return self.version_for(chosen)

    def why_unranked(self, chosen: Options) -> str | None:
        return options.why_unranked(chosen)

    def first_state(self, version: int, seed: int, chosen: Options) -> State:
        if number := chosen["puzzle"]:
            state = new_match(puzzle_numbered(number).position(), chosen["level"])
            state.puzzle = number
            return state
        if number := chosen["battle"]:
            state = new_match(BATTLES[number].position(), chosen["level"])
            state.battle = number
            return state
        position = opening_position(seed, chosen)
        position.rules = version
        state = new_match(position, chosen["level"] if chosen["players"] == 1 else None)
        if state.level:
            state.person = SIDE_NAMES.index(chosen["side"])
        elif chosen["draws"] == "on" or chosen["start"] == DEVELOPED:
            state.draws = Draws()
        return state

    def apply(self, state: State, seat: int, action: Action) -> list[Event]:
        if seat not in SIDES:
            raise IllegalAction("Once A Pawn has two seats")
        if action == GIVE_UP:
            state.resigned = seat
            return []
        if action == UNDO:
            return _undo(state, seat)
        if action in draws.ACTIONS:
            return draws.apply(state, seat, action)
        if seat != state.position.to_move:
            raise IllegalAction(f"it is {SIDE_NAMES[state.position.to_move]}'s turn")
        if action == HINT:
            state.aid = state.aid or HINT
            return []
        ply = parse(action)
        if objection := turns.why_not(state.position, ply):
            raise IllegalAction(objection)
        draws.lapse(state, seat)
        state.failed = bool(state.puzzle) and seat == BLUE and not is_right(state, ply)
        return play_and_list(state, ply)

    def view(self, state: State, seat: int | None) -> State:
        return state

    def legal_actions(self, state: State, seat: int) -> list[Action]:
        is_to_move = seat == state.position.to_move
        return sorted(map(notation, turns.legal_plies(state.position))) if is_to_move else []

    def observe(self, state: State, seat: int) -> Observation:
        require_seat(seat, len(SIDES))
        return observation_of(state, seat)

    def status(self, state: State) -> Status:
        outcome: Outcome | None = "draw" if state.drawn else None
        if state.loser is not None:
            outcome = "lost" if state.loser == BLUE else "won"
        turn = min(state.position.turn, LAST_TURN)
        return Status(
            score=turn,
            outcome=outcome,
            progress=_plain_name(state.position),
            table=_leaderboard(state),
            to_act=None if outcome else state.position.to_move,
            unranked=AIDS.get(state.aid),
            merit=_merit(state.level, turn) if state.level else None,
            variant=LEVEL_NAMES[state.level] if state.level and not state.puzzle else "",
        )


def _leaderboard(state: State) -> str | None:
    if not state.level or state.puzzle or state.battle or state.loser != 1 - state.person:
        return None
    return leaderboard_of(state.level, ORIGINAL if state.position.rules == 1 else DEVELOPED)


def _merit(level: str, turn: int) -> int:
    """Rank a win over a harder AI above any over an easier one, and then the sooner win."""
    return (LEVELS.index(level) + 1) * LAST_TURN - turn + 1


def new_match(position: Position, level: str | None = None) -> State:
    return State(turns.copy_of(position), position, level)


def play_and_list(state: State, ply: Ply) -> list[Event]:
    side, turn = state.position.to_move, state.position.turn
    events = turns.play(state.position, ply)
    piece = next((each.kind for each in events if isinstance(each, Moved | Ordered)), None)
    took = next((each.kind for each in events if isinstance(each, Captured | Seized)), None)
    state.history.append(Played(side, turn, notation(ply), piece, took))
    return events


def _undo(state: State, side: Side) -> list[Event]:
    """Go back to just before this side's last turn."""
    own_turns = [index for index, played in enumerate(state.history) if played.side == side]
    if not own_turns:
        raise IllegalAction("there is nothing to undo")
    del state.history[own_turns[-1] :]
    state.position = turns.copy_of(state.opening)
    for played in state.history:
        turns.play(state.position, parse(played.action))
    state.aid, state.draws = state.aid or UNDO, state.draws and Draws()
    return [Undone()]


def _plain_name(position: Position) -> str:
    return "".join(letter for letter in position.name if " " <= letter <= "~")[:30]


GAME = OnceAPawn()
