"""Private pickers: the legal choices of one kind of action, narrowed in steps, on the board or in a plan."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.chat import text
from bot.chat.controls import GREEN, Control, Tap, button, menu
from bot.chat.post import Post
from bot.tables.errors import Refused
from engine.game import AnyGame
from engine.guide import MENU_SIZE, Choice, Offer
from engine.guide.pages import Mark, Role
from engine.history import History
from render.scene import Scene

#: What a menu's value begins with: a phrase to play, a group to open, or a choice to preview.
PLAY, GROUP, PREVIEW = "p", "g", "v"


class Picker(NamedTuple):
    game: AnyGame
    scene: Scene
    #: The table and stamp of its controls. The action is a prefix: empty, or "plan-".
    base: Tap

    def tap(self, action: str, argument: str = "") -> Tap:
        return self.base._replace(action=self.base.action + action, argument=argument)

    def page(self, address: str) -> tuple[Post, Scene]:
        """The page at "verb:", "verb:g3.1" (within groups) or "verb:v7" (a preview), and its picture."""
        verb, _, place = address.partition(":")
        state = self.scene.state
        offer = next((offer for offer in self.game.guide.offers(state) if offer.verb == verb), None)
        if offer is None:
            raise Refused("That action is no longer possible.")
        choices, numbers = self.game.guide.choices(state, verb), [int(n) for n in re.findall("[0-9]+", place)]
        try:
            if place.startswith(PREVIEW):
                return self._preview(offer, choices, choices[numbers[0]])
            return self._list(offer, choices, numbers)
        except IndexError:
            raise Refused("Those choices have changed. Tap the action again.") from None

    def _list(self, offer: Offer, choices: list[Choice], path: list[int]) -> tuple[Post, Scene]:
        shown, within = _one_for_each_place(choices) if offer.previewed else choices, []
        for index in path:
            label, shown = _groups(shown)[index]
            within.append(label)

        def line(choice: Choice) -> tuple[str, str, str]:
            if offer.previewed:
                return (
                    f"{PREVIEW}{choices.index(choice)}",
                    choice.steps[-2],
                    "See it on the board, then turn it",
                )
            return PLAY + choice.phrase, choice.label, choice.note

        def address(path: Sequence[int]) -> str:
            return GROUP + ".".join(map(str, path))

        is_long = len(shown) > MENU_SIZE
        rows: list[list[Control]] = [
            [
                menu(
                    "The likeliest choices" if is_long else "Choose",
                    self.tap("pick", f"{offer.verb}:"),
                    map(line, shown[:MENU_SIZE]),
                )
            ]
        ]
        if is_long:
            groups = (
                (address([*path, index]), label, f"{len(group)} choices")
                if len(group) > 1
                else line(group[0])
                for index, (label, group) in enumerate(_groups(shown))
            )
            rows.append(
                [menu(f"All {len(shown)}, step by step", self.tap("pick", f"{offer.verb}:all"), groups)]
            )
        rows.append([self._back(f"{offer.verb}:{address(path[:-1])}" if path else None)])
        places = tuple(dict.fromkeys(place for choice in shown for place in choice.places))
        title = " › ".join([f"**{offer.label}**", *map(text.plain, within)])
        return Post(f"{title}\nThe choices are lit on the board.", rows=rows), replace(
            self.scene, marks=(Mark(places, Role.TARGET),)
        )

    def _preview(self, offer: Offer, choices: list[Choice], choice: Choice) -> tuple[Post, Scene]:
        turnings = sorted(
            (other for other in choices if other.steps[:-1] == choice.steps[:-1]),
            key=lambda other: other.steps,
        )
        here = turnings.index(choice)
        buttons = []
        if len(turnings) > 1:
            for label, way in (("Turn left", -1), ("Turn right", 1)):
                # With two turnings both lead to the same one, so the label keeps their ids apart.
                index = choices.index(turnings[(here + way) % len(turnings)])
                buttons.append(button(label, self.tap("pick", f"{offer.verb}:{PREVIEW}{index} {label}")))
        buttons += [button("Confirm", self.tap("do", choice.phrase), GREEN), self._back(f"{offer.verb}:")]
        after = History(self.game, self.scene.state).then(
            *self.game.guide.read(self.scene.state, choice.phrase)
        )
        scene = replace(self.scene, state=after.state, trail=after.steps, caption="Preview")
        return Post(f"**{text.plain(choice.label)}**\n{text.plain(choice.note)}", rows=[buttons]), scene

    def _back(self, address: str | None) -> Control:
        if address is not None:
            return button("Back", self.tap("pick", address))
        return (
            button("Back", self.base._replace(action="plan"))
            if self.base.action
            else button("Close", Tap("dismiss"))
        )


def _one_for_each_place(choices: list[Choice]) -> list[Choice]:
    first: dict[tuple[str, ...], Choice] = {}
    for choice in choices:
        first.setdefault(choice.steps[:-1], choice)
    return list(first.values())


def _groups(choices: list[Choice]) -> list[tuple[str, list[Choice]]]:
    """The choices by the first step in which they differ, in reading order."""
    depth = next(
        (
            depth
            for depth, step in enumerate(choices[0].steps)
            if any(other.steps[depth] != step for other in choices)
        ),
        0,
    )
    groups: dict[str, list[Choice]] = {}
    for choice in choices:
        groups.setdefault(choice.steps[depth], []).append(choice)
    return sorted(
        groups.items(), key=lambda group: re.sub("[0-9]+", lambda number: number[0].zfill(4), group[0])
    )
