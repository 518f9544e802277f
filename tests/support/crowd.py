"""A small server's worth of players and results."""

import datetime
from random import Random

from games import usual_daily
from games.engine.daily import Daily
from saves.first_tries import FirstTry
from saves.ratings import rated_games
from saves.scores import Score
from tests.support.dailies import begin, give_up, rival
from tests.support.playing import TODAY

NAMES = "kit max lea Zoë Ines otto Priya yuki sam Noor theo Ada bram cleo Dev Wilhelmina-Fairfield"


def place(player, daily, score, uid=None):
    """Give a player a first try with this score, as if they had played it."""
    uid = uid or f"{player.id:x}0{daily.date.toordinal():x}{len(daily.game + daily.mode):x}"
    first = FirstTry(**daily._asdict(), uid=uid, merit=score, score=score, progress="level 3")
    player.first_tries.merge(first)
    return uid


def fill_crowd(own):
    """Sixteen players and `own` have played for three weeks, and `own` is well down the list."""
    chance, players = Random(4), [*(rival(own, name) for name in NAMES.split()), own]
    for age in range(20, 0, -1):
        date = TODAY - datetime.timedelta(age)
        for player in (it for it in players if chance.random() < 0.8):
            score, disks = chance.randrange(900 if player is own else 9000), chance.randrange(12)
            uid = place(player, Daily("parasites", date), score)
            other = place(player, usual_daily("sneak-ops", date), disks, f"{uid}a")
            player.scores.add(
                Score(uid, "parasites", score, f"level {1 + score // 2000}", date, True),
                Score(other, "sneak-ops", disks, "4:10", date, True, f"{date} real", 7500),
                Score(f"{uid}b", "espionage", score % 2, "", date, False, "hard, 2 a side"),
            )
    for player in players:
        give_up(begin(player), 310 if player is own else chance.randrange(40, 900) * 10)
        for game in rated_games():
            points, wins, losses = chance.randrange(1300, 1800), *chance.sample(range(5, 40), 2)
            query = "INSERT INTO ratings VALUES (?, ?, 25, 3, ?, 0, ?, ?, 1)"
            own.database.execute(query, player.id, game, points, wins, losses)
    return players
