"""How a player stands in a game, in words that the home and title screens share."""

import datetime

from games import daily_of, game_info, spec_of, usual_daily
from games.engine.log import Setup
from saves.agenda import state_of, streak_in
from saves.profile import Profile
from saves.scores import Leaderboard, Score
from saves.suspended import SaveSlot, Suspended
from textfiles.text import counted
from tui.kit.today import today

NEW_BEST = "A new best!"


def result_words(result: Score | Suspended) -> str:
    game_id = result.game if isinstance(result, Score) else result.setup.game
    if isinstance(result, Suspended) and game_info(game_id).counts_wins:
        return result.progress
    return f"{game_info(game_id).words_for(result.score)}, {result.progress}"


def best_words(profile: Profile, game_id: str) -> str:
    spec, best = spec_of(game_id), profile.scores.best(game_id)
    if spec.info.counts_wins:
        if best and not spec.info.counts_wins_on(best.leaderboard):
            return f"{best.progress} in {best.leaderboard}"
        return result_words(best) if best else "no game yet"
    if not (best and best.score):
        return "no score yet"
    if best.leaderboard in spec.daily_modes:
        return f"{spec.info.words_for(best.score)} in {spec.daily_names[best.leaderboard]}"
    return result_words(best)


def streak_words(days: int, name: str = "Streak") -> str:
    return f"{name}: {counted(days, 'day')}" if days else ""


def games_streak(profile: Profile, game_id: str) -> str:
    return streak_words(streak_in(profile, game_id, today()).current)


def is_todays_daily(setup: Setup) -> bool:
    return setup.daily and setup.date == today()


def daily_under_way(profile: Profile, game_id: str, day: datetime.date) -> Suspended | None:
    return next(iter(profile.suspended.tries_at(usual_daily(game_id, day))), None)


def today_words(profile: Profile, game_id: str) -> str:
    if not game_info(game_id).has_daily:
        return ""
    if daily_under_way(profile, game_id, today()):
        return "under way"
    best = profile.scores.best(game_id, today())
    if best:
        return game_info(game_id).words_for(best.score)
    return "played" if state_of(profile, usual_daily(game_id, today())) == "done" else "not played"


def standing_words(profile: Profile, slot: SaveSlot, by_player: bool = False) -> str:
    """Say where a game that has just ended has come: among first tries, if it is one.

    `by_player` counts as a server's leaderboards do, with one row for each player.
    """
    daily, usual = daily_of(slot.run.setup), _place_words(profile, slot, by_player)
    own = profile.first_tries.standing(daily) if daily else None
    if not (daily and own and own.result.has_ended):
        return usual
    if own.result.uid != slot.uid:
        return usual if slot.run.unranked else f"A later try. {usual}"
    if own.rank is None:
        return f"First try. {usual}"
    players = profile.first_tries.count_players(daily)
    place = f"First try: place {own.rank} of {players}." if players > 1 else "First try."
    return f"{place} {NEW_BEST}" if usual == NEW_BEST else place


def _place_words(profile: Profile, slot: SaveSlot, by_player: bool) -> str:
    run, info = slot.run, slot.run.game.info
    if run.unranked:
        return f"Unranked: {run.unranked}"
    if run.status.table is None:
        return "Only a win is ranked."
    board = Leaderboard(info.id, run.status.table, rules=run.setup.rules)
    if info.counts_wins_on(board.name):
        own = profile.scores.own(board)
        return f"{own.score} won at this table, {own.progress}" if own else "Not saved."
    place = (profile.scores.place_among_players if by_player else profile.scores.place_of)(
        board, slot.uid
    )
    if place is None:
        return "This score could not be saved."
    if place.result.uid != slot.uid:
        return f"Your best is still number {place.rank}."
    if place.rank == 1:
        return NEW_BEST if run.status.score else "Nothing scored."
    best = profile.scores.ranking(board, 1)[0].result
    return f"Number {place.rank}; the best is {best.progress if info.counts_wins else best.score}"
