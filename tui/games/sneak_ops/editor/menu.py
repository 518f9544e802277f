"""The editor's menu, which also holds the room's name and other words."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from chunks.draft import one_line
from chunks.source import LONGEST_HINT, LONGEST_IDEA, LONGEST_NAME
from games.sneak_ops.editor.session import Session
from games.sneak_ops.editor.tidying import needs_rules_2
from tui.games.sneak_ops.editor.verdict import TIER_WORDS
from tui.kit.look.clusters import wrapped
from tui.kit.widgets.menu import Item, cycling
from tui.screens.dialogs import MenuDialog
from tui.screens.prompt import Prompt

TEXTS = {
    "name": ("Name", "What is the room called?", LONGEST_NAME),
    "idea": ("Idea", "What is the room about? This goes beside it in lists.", LONGEST_IDEA),
    "hint": ("Hint", "A player is shown this while in the room.", LONGEST_HINT),
}
TIERS = {None: "not marked"} | {tier: f"{tier}, {word}" for tier, word in enumerate(TIER_WORDS)}
VALUE_WIDTH = 26


def ask_for_text(
    heading: str, question: str, longest: int, now: str, accept: Callable[[str], object]
) -> Prompt:
    """Make a prompt that starts with the present words, which any typing replaces."""
    prompt = Prompt(heading, question, longest, lambda typed: accept(one_line(typed)[:longest]))
    prompt.field.value = now
    return prompt


def ask_for_name(now: str, accept: Callable[[str], object]) -> Prompt:
    """Make a prompt for a room's name, which closes before `accept` is called."""

    def close_and_accept(typed: str) -> None:
        prompt.back()
        prompt.arcade.attempt(partial(accept, typed or now))

    prompt = ask_for_text(*TEXTS["name"], now, close_and_accept)
    return prompt


class EditorMenu(MenuDialog):
    def __init__(
        self,
        session: Session,
        perform: Callable[[str], object],
        leave: Callable[[], object],
        publish: Callable[[], object] | None,
    ) -> None:
        super().__init__("Editor")
        self.session, self._perform, self._leave, self._publish = session, perform, leave, publish

    def items(self) -> Sequence[Item]:
        draft, label = self.session.draft, self.arcade.keymap.label
        first, *about = (
            Item(name, partial(self._ask, key), _start_of(getattr(draft, key)))
            for key, (name, _, _) in TEXTS.items()
        )
        tiers = TIERS if draft.tier in TIERS else TIERS | {draft.tier: "a final"}
        about.append(cycling("Tier", tiers, draft.tier, partial(self._change, "tier")))
        if not needs_rules_2(draft):
            knocking = {2: "yes", 1: "no"}
            about.append(cycling("Knocking", knocking, draft.rules, partial(self._change, "rules")))
        if draft.route:
            about.append(Item("Forget my run", partial(self._change, "route", "")))
        commands = {
            "My run, to prove it": "prove_room",
            "Share": "share_room",
            "Zoom in": "zoom_in",
            "Zoom out": "zoom_out",
            "How to edit": "help",
        }
        play, *others = (
            Item(name, partial(self._close_and, control), label(control))
            for name, control in commands.items()
        )
        if self._publish and self.context.online:
            others.insert(1, Item("Publish", self._publish, "in the Workshop"))
        return [
            Item("Back to the room", self.back),
            *(first._replace(after_gap=True), *about),
            *(play._replace(after_gap=True), *others),
            Item("Save and leave", self._leave, after_gap=True),
        ]

    def show_help(self) -> None:
        self._close_and("help")

    def _ask(self, key: str) -> None:
        now = getattr(self.session.draft, key)

        def accept(typed: str) -> None:
            self._change(key, typed or (now if key == "name" else ""))

        self.app.push_screen(ask_for_text(*TEXTS[key], now, accept))

    def _change(self, key: str, value: Any) -> None:
        self.session.change(replace(self.session.draft, **{key: value}))
        self.menu.restyle()

    def _close_and(self, control: str) -> None:
        self.back()
        self._perform(control)


def _start_of(words: str) -> str:
    first, *rest = wrapped(words, VALUE_WIDTH) or ["none"]
    return f"{first}…" if rest else first
