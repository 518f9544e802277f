"""The title screen of Once A Pawn, where the easy AI plays itself."""

from textual.widget import Widget

from games.once_a_pawn import bots
from games.once_a_pawn.actions import Move, parse
from games.once_a_pawn.campaign.battles import BATTLES
from games.once_a_pawn.options import GUIDED
from games.once_a_pawn.progress import PawnProgress
from games.once_a_pawn.rules import new_match, play_and_list
from maps.chessboard.reader import designed_board
from tui.games.once_a_pawn import marks
from tui.games.once_a_pawn.board import draw_board, tiles_of
from tui.games.once_a_pawn.campaign_screen import Campaign
from tui.games.once_a_pawn.motion import Motion
from tui.games.once_a_pawn.new_match import NewMatch
from tui.games.once_a_pawn.past_games import PastGames, reviewable
from tui.games.once_a_pawn.puzzle_screens import Puzzles, daily_words
from tui.games.once_a_pawn.story import OPENING, Story
from tui.games.once_a_pawn.ui import uses_letters
from tui.games.once_a_pawn.viewport import Viewport
from tui.kit.canvas.frame import Frame
from tui.kit.widgets.menu import Item
from tui.screens.base import panel
from tui.screens.game_ui import GameUi
from tui.screens.title import TitleScreen

DEMO_BOARD = "the-isle"
TICKS_A_TURN = 20


class Title(TitleScreen):
    def __init__(self, ui: GameUi) -> None:
        super().__init__(ui)
        self.demo = new_match(designed_board(DEMO_BOARD))
        self.viewport = Viewport(self.demo.position.mover.king or 0)
        self.motion = Motion()

    def stage(self) -> Widget:
        return panel("Demo", self.canvas, classes="stage")

    def ways_to_start(self) -> list[Item]:
        push = self.app.push_screen
        # A key script turns all three of 0.1.0's pages.
        pages = OPENING if self.context.scripted else OPENING[1:]
        guided = Item("Guided match", lambda: push(Story(self._play_guided, pages)))
        items = [
            Item("New match", lambda: push(NewMatch(daily=False))),
            self.daily_item("Daily board", lambda: push(NewMatch(daily=True))),
        ]
        return [*self.with_guide(guided, items), *self._more_to_do()]

    def _more_to_do(self) -> list[Item]:
        push, profile = self.app.push_screen, self.context.profile
        won = PawnProgress(profile).battles()
        items = [
            Item("Campaign", lambda: push(Campaign()), f"{len(won)} of {len(BATTLES)}"),
            Item("Puzzles", lambda: push(Puzzles()), daily_words(profile)),
        ]
        return [*items, Item("Review", lambda: push(PastGames()))] if reviewable(profile) else items

    def _play_guided(self) -> None:
        self.start(board=GUIDED, level="classic")
        self.context.introduce(self.game_id)

    def tick(self) -> None:
        super().tick()
        self.motion.tick()
        self.viewport.glide()
        if self.ticks % TICKS_A_TURN:
            return
        if self.demo.loser is not None or self.demo.drawn:
            self.demo = new_match(designed_board(DEMO_BOARD))
        ply = parse(bots.choose(self.demo, "classic", self.ticks))
        if isinstance(ply, Move) and self.demo.position.to_move == 0:
            self.viewport.reveal(ply.target, glide=True)
        self.motion = Motion(play_and_list(self.demo, ply))

    def draw(self, frame: Frame) -> None:
        position, context = self.demo.position, self.context
        self.viewport.fit(frame.width, frame.height)
        tiles = tiles_of(position, marks.last_move(self.demo), None, self.motion)
        draw_board(
            frame, position.terrain, tiles, self.viewport, context.look, uses_letters(context)
        )
