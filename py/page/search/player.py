"""Plays a solution on the board, forward and back."""

from __future__ import annotations

from page.context import Context
from page.elements import Element, button, flag, icon
from page.puzzles.stage import Replay
from page.screen import Screen
from page.words import number

LISTED_MOVES = 40
LONGEST_SHOW_SECONDS = 40
SHORTEST_TICK_SECONDS = 0.04


class Player:
    def __init__(self, context: Context) -> None:
        self.replay: Replay | None = None
        self._context = context
        self._timer = context.timer(self._play_on)

    def load(self, replay: Replay | None) -> None:
        self.pause()
        self.replay = replay if replay and replay.length else None

    def pause(self) -> None:
        self._timer.cancel()

    def on_to(self, move: str) -> None:
        self.pause()
        if self.replay:
            self.replay.go(int(move))

    def on_by(self, moves: str) -> None:
        if self.replay:
            self.on_to(str(self.replay.at + int(moves)))

    def on_toggle(self) -> None:
        if self._timer.pending:
            self.pause()
        elif self.replay:
            self._timer.start(0.4 if self.replay.done else 0)  # Show the start for a moment first.
            self.replay.go(0 if self.replay.done else self.replay.at)

    def render(self, screen: Screen) -> None:
        replay, playing = self.replay, self._timer.pending
        screen.show("player", replay)
        if replay is None:
            return
        verb = "Pause" if playing else "Play"
        screen.fill("player-toggle", icon(verb.lower()))
        screen.attribute("player-toggle", "aria-label", verb + " the solution")
        screen.slider("player-range", replay.at, replay.length)
        if screen.differs("player place", (replay, replay.at)):
            screen.fill("player-moves", *_chips(replay))
            screen.after(lambda: self._context.browser.scrollToChosen("player-moves", "start"))

    def _play_on(self) -> None:
        """A long solution plays faster, and then several moves at a time, so that it ends."""
        if self.replay:
            seconds = min(self.replay.seconds_a_move, LONGEST_SHOW_SECONDS / self.replay.length)
            self.replay.go(self.replay.at + max(1, int(SHORTEST_TICK_SECONDS / seconds)))
            if not self.replay.done:
                self._timer.start(max(seconds, SHORTEST_TICK_SECONDS))
            self._context.changed(urgent=True)


def _chips(replay: Replay) -> list[Element]:
    """Only the present move is a stop for Tab. The buttons and the slider reach the others."""

    def chip(move: int, face: object, label: str) -> Element:
        is_here = move == replay.at
        stop = None if is_here else -1
        return button(
            "player.to", move, face, aria_label=label, title=label, aria_pressed=flag(is_here), tabindex=stop
        )

    first = max(0, replay.at - LISTED_MOVES // 2)
    moves = enumerate(replay.labels(first, first + LISTED_MOVES), first + 1)
    chips = [chip(move, brief, f"Move {number(move)}: {words}") for move, (brief, words) in moves]
    return [chip(0, icon("first"), "Before the first move")] + chips
