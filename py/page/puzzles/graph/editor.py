"""Adding, moving and joining a graph's nodes, and typing its costs and estimates."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from typing import cast

from page.context import Context
from page.elements import button
from page.puzzles.editor import BaseEditor
from page.puzzles.graph import edits, form, pictures
from page.puzzles.graph.examples import about
from page.puzzles.graph.puzzle import GraphPuzzle
from page.result import Result
from page.screen import Screen
from tilescope.errors import InputError
from tilescope.puzzles.graph.model import Edge, Graph, checked_amount, read_amount
from tilescope.puzzles.graph.plain import to_plain

# (name, label, how to use it)
TOOLS = (
    ("move", "Move", "Drag a node to move it. Tap a node or an edge to edit it."),
    ("add", "Add node", "Tap an empty place to add a node there."),
    ("join", "Join", "Drag from one node to another, or tap one and then the other."),
)
NONE = -1


class Editor(BaseEditor):
    def __init__(self, context: Context, kinds: Sequence[str]) -> None:
        super().__init__(context, kinds)
        self._tool = "move"
        self._node = self._edge = self._joining_from = NONE
        self._typing = form.Typing()
        self._typing_has_changed = False
        self._known: GraphPuzzle | None = None
        """The last that this editor made or saw. What is chosen is chosen in that one."""
        self._edition = 0
        self._drawing: dict[str, object] = {}
        self._drawn: tuple[GraphPuzzle, bool] | None = None
        self._placing: GraphPuzzle | None = None

    @property
    def puzzle(self) -> GraphPuzzle:
        puzzle = cast(GraphPuzzle, self.workspace.latest(self.kinds))
        if puzzle is not self._known:
            self._known, self._edition = puzzle, self._edition + 1
            self._choose()
        return puzzle

    @property
    def graph(self) -> Graph:
        return self.puzzle.graph

    def on_board(self, gesture: str, one: int | str, other: int) -> None:
        graph = self.graph
        if gesture == "cursor":
            self._choose(node=int(one), joining_from=self._joining_from)
            self.context.announce(pictures.node_words(graph, graph.names[int(one)]))
        elif self.locked:
            self._choose(node=int(one) if gesture == "node" else NONE)
        elif gesture == "node":
            self._tap_node(int(one))
        elif gesture == "edge":
            self._choose(edge=int(one))
        elif gesture == "space" and self._tool == "add":
            self._add(_spot(str(one)))
        elif gesture == "space":
            self._choose()
        elif gesture == "move":
            self._set(edits.with_positions(graph, graph.positions | {graph.names[other]: _spot(str(one))}))
        elif gesture == "join":
            self._join(int(one), other)
        elif gesture == "key":
            self._key(str(one))

    def on_tool(self, tool: str) -> None:
        self._tool, self._joining_from = tool, NONE

    def on_pick(self, choice: str) -> None:
        what, _, number = choice.partition(" ")
        self._choose(int(number) if what == "node" else NONE, int(number) if what == "edge" else NONE)

    def on_add(self) -> None:
        self._add(None)

    def on_name(self, node: str, text: str) -> None:
        old = self.graph.names[int(node)]
        self._type("name " + node, text, lambda: edits.renamed(self.graph, old, text.strip()))

    def on_estimate(self, node: str, text: str) -> None:
        name = self.graph.names[int(node)]
        self._type(
            "estimate " + node,
            text,
            lambda: edits.with_estimate(self.graph, name, _amount(text or "0", "The estimate")),
        )

    def on_cost(self, number: str, text: str) -> None:
        edge = self.graph.edges[int(number)]

        def costed() -> Graph:
            dearer = Edge(edge.source, edge.target, _amount(text or "1", "The cost"), edge.both_ways)
            return edits.with_edge(self.graph, int(number), dearer)

        self._type("cost " + number, text, costed)

    def on_start(self, is_start: bool) -> None:
        self._set(edits.with_start(self.graph, self.graph.names[self._node] if is_start else None))

    def on_goal(self, is_goal: bool) -> None:
        self._set(edits.with_goal(self.graph, self.graph.names[self._node], is_goal))

    def on_join_to(self, node: str) -> None:
        if node:
            self._join(self._node, int(node))

    def on_both_ways(self, both_ways: bool) -> None:
        edge = self.graph.edges[self._edge]
        self._set(
            edits.with_edge(self.graph, self._edge, Edge(edge.source, edge.target, edge.cost, both_ways))
        )

    def on_reverse(self) -> None:
        edge = self.graph.edges[self._edge]
        self._set(edits.with_edge(self.graph, self._edge, Edge(edge.target, edge.source, edge.cost)))

    def on_delete(self) -> None:
        graph, node, edge = self.graph, self._node, self._edge
        if node != NONE or edge != NONE:
            self._set(
                edits.with_edge(graph, edge, None)
                if node == NONE
                else edits.without_node(graph, graph.names[node])
            )
            self._choose()
            self.context.announce("Deleted.")
            self.context.focus("board")

    def on_directions(self, ways: str) -> None:
        edges = [Edge(edge.source, edge.target, edge.cost, ways == "both") for edge in self.graph.edges]
        self._set(edits.with_edges(self.graph, edges))

    def on_rearrange(self) -> None:
        self._set(edits.with_positions(self.graph, {}))

    def on_clear(self) -> None:
        self.workspace.set_puzzle(GraphPuzzle(Graph()))
        self._tool = "add"

    def on_save(self) -> None:
        self.context.browser.download("graph.txt", "text/plain", to_plain(self.graph) + "\n")

    def finish(self) -> None:
        self._tool = "move"
        self._choose()

    def idle_result(self, hint: str = "") -> Result:
        puzzle, how = self.puzzle, {name: words for name, _, words in TOOLS}[self._tool]
        lack = puzzle.graph.why_incomplete() if puzzle.graph.names else None
        if self._joining_from != NONE:
            how = f"Now choose the node to join {puzzle.graph.names[self._joining_from]} to."
        elif self._tool == "move" and lack:
            how = "Choose a node, and tick " + ("Start." if puzzle.graph.start is None else "Goal.")
        elif self._tool == "move":
            how = hint or about(puzzle) or how
        return Result("idle", puzzle.start_text, lack or "", "" if self.locked else how)

    def render(self, screen: Screen) -> None:
        super().render(screen)
        puzzle, node, edge, typing = self.puzzle, self._node, self._edge, self._typing
        graph, tells = puzzle.graph, self.context.restrictions.answer
        screen.show("goal-banner", False)
        if screen.differs("graph tools", TOOLS):
            screen.fill("graph-tools", *[button("editor.tool", name, label) for name, label, _ in TOOLS])
        screen.press("graph-tools", self._tool)
        if not screen.differs("graph form", (puzzle, node, edge, typing.field, typing.text, tells)):
            return
        chosen = f"node {node}" if node != NONE else f"edge {edge}" if edge != NONE else ""
        screen.options("graph-pick", form.pick_choices(graph, node, edge), chosen)
        fields = form.edge_fields(graph, edge, typing) if edge != NONE else []
        screen.fill("graph-chosen", *(form.node_fields(graph, node, typing) if node != NONE else fields))
        screen.fill("graph-check", *(form.findings(puzzle) if tells else []))
        screen.fill("graph-estimate-fields", *form.estimate_fields(puzzle, typing, tells))

    def paint(self, screen: Screen) -> None:
        puzzle, tells = self.puzzle, self.context.restrictions.answer
        if not puzzle.is_placed and puzzle is not self._placing:
            self._place(puzzle)
        if self._drawn != (puzzle, tells):
            self._drawn, self._drawing = (puzzle, tells), pictures.drawing(puzzle, tells)
        view: dict[str, object] = {
            "graph": self._drawing,
            "cols": pictures.SHAPE,
            "rows": 1,
            "tool": self._tool,
        }
        view.update(node=self._node, edge=self._edge, edition=self._edition)
        view.update(mode="watch" if self.locked else "arrange")
        label = f"Graph of {len(puzzle.graph.names)} nodes. {pictures.task(puzzle.graph)} {pictures.KEYS}"
        screen.board("graph", view | self.overlay, label, bulky=("graph",))

    def _place(self, puzzle: GraphPuzzle) -> None:
        def placed(spots: str) -> None:
            if self.workspace.latest((puzzle.kind,)) == puzzle:
                positions = {name: (x, y) for name, (x, y) in zip(puzzle.graph.names, json.loads(spots))}
                self.workspace.amend(GraphPuzzle(edits.with_positions(puzzle.graph, positions)))
            self._placing = None if self._placing is puzzle else self._placing
            self.context.changed(urgent=True)

        self._placing = puzzle
        self.context.browser.layOutGraph(json.dumps(pictures.unplaced(puzzle.graph)), placed)

    def _choose(self, node: int = NONE, edge: int = NONE, joining_from: int = NONE) -> None:
        self._node, self._edge, self._joining_from, self._typing = node, edge, joining_from, form.Typing()

    def _set(self, graph: Graph, continuing: bool = False) -> None:
        self.workspace.set_puzzle(GraphPuzzle(graph), continuing)
        self._known, self._typing = cast(GraphPuzzle, self.workspace.latest(self.kinds)), form.Typing()

    def _type(self, field: str, text: str, change: Callable[[], Graph]) -> None:
        """All the typing in one field is one step of Undo."""
        before, problem = self.puzzle, ""
        continuing = self._typing.field == field and self._typing_has_changed
        try:
            self._set(change(), continuing)
        except InputError as error:
            problem = str(error)
        self._typing = form.Typing(field, text, problem)
        self._typing_has_changed = continuing or self.puzzle != before

    def _add(self, spot: tuple[float, float] | None) -> None:
        self._set(edits.with_node(self.graph, spot))
        self._choose(node=len(self.graph.names) - 1)
        self._edition += spot is None  # It may be out of sight.
        self.context.announce("Added " + self.graph.names[-1])

    def _tap_node(self, node: int) -> None:
        if self._joining_from not in (NONE, node):
            self._join(self._joining_from, node)
        else:
            begins = self._tool == "join" and self._joining_from == NONE
            self._choose(node=node, joining_from=node if begins else NONE)

    def _join(self, one: int, other: int) -> None:
        """Nodes that are joined already only have their edge chosen."""
        source, target = self.graph.names[one], self.graph.names[other]
        number = edits.edge_between(self.graph, source, target)
        if number is None:
            self._set(edits.joined(self.graph, source, target))
        self._choose(edge=len(self.graph.edges) - 1 if number is None else number)
        if not self.context.browser.matches("(pointer: coarse)"):  # There a keyboard would cover the graph.
            self._go_to_amount()

    def _go_to_amount(self) -> None:
        self.context.focus("graph-amount")
        self.context.after_render(lambda: self.context.browser.select("graph-amount"))

    def _key(self, key: str) -> None:
        node = self._node
        if key == "n":
            self._add(None)
        elif key in ("Delete", "Backspace"):
            self.on_delete()
        elif key == "Escape":
            self._choose()
        elif key in ("Enter", " ") and self._joining_from not in (NONE, node):
            self._join(self._joining_from, node)
        elif key in ("Enter", " ") and (node != NONE or self._edge != NONE):
            self._go_to_amount()
        elif key == "j" and node != NONE:
            self._choose(node=node, joining_from=node)
            self.context.announce("Choose the other node with the arrows, and press Enter.")
        elif key == "s" and node != NONE:
            self.on_start(True)
        elif key == "g" and node != NONE:
            self.on_goal(self.graph.names[node] not in self.graph.goals)


def _spot(text: str) -> tuple[float, float]:
    x, y = [max(-1e6, min(1e6, float(word))) for word in text.split()]
    return x, y


def _amount(text: str, what: str) -> float:
    """A phone's number pad may have only a comma for the decimal point."""
    return checked_amount(read_amount(text.strip().replace(",", "."), what), what)
