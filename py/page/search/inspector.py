"""The panel beside the tree: the frontier, the expanded nodes, the selected node and the method."""

from __future__ import annotations

from typing import TYPE_CHECKING

from page.context import Context
from page.elements import Element, button, flag, hint, tag
from page.options.options import Options
from page.puzzles.puzzle import Puzzle
from page.puzzles.stage import BaseStage
from page.remote import traces
from page.screen import Screen
from page.search.method import MethodNotes
from page.search.timeline import Timeline
from page.words import counted, number, sentence

if TYPE_CHECKING:
    from page.browser import TreeCanvas
    from tilescope.service.searches import SearchRequest
    from tilescope.service.traces import NodeDetails, NodeFigures, NodeLists

LISTED_NODES = 40
READABLE_RATE = 300
"""Steps a second. Lists that change faster are not worth fetching."""
NO_NODE = -1


class Inspector:
    def __init__(self, context: Context, timeline: Timeline, tree: TreeCanvas) -> None:
        self._context, self._timeline, self._tree = context, timeline, tree
        self._method = MethodNotes(context)
        self._chosen_tab = ""
        """Empty until the user chooses one."""
        self.clear()

    def clear(self) -> None:
        self.selected = NO_NODE
        self._chosen_tab = "" if self._chosen_tab == "node" else self._chosen_tab
        self._lists: NodeLists | None = None
        self._node: NodeDetails | None = None
        self._asked: tuple[str, int, int] | None = None
        self._unanswered = 0

    @property
    def tab(self) -> str:
        if self._chosen_tab:
            return self._chosen_tab
        return "node" if self.selected != NO_NODE else "frontier" if self._timeline.begun else "method"

    def choose_on_tree(self, node: int, reveal: bool) -> None:
        """A list that the user opened stays, and marks the node."""
        if node != NO_NODE and self._chosen_tab == "method":
            self._chosen_tab = ""
        self._select(node, reveal)

    def on_tab(self, tab: str) -> None:
        self._chosen_tab = tab

    def on_pick(self, node: str) -> None:
        self._chosen_tab = "node" if int(node) == self.selected else self.tab
        self._select(int(node), True)

    def refresh(self, request: SearchRequest) -> None:
        timeline = self._timeline
        if self.tab == "method":
            self._method.refresh(request)
        wanted = (self.tab, self.selected, timeline.step)
        if wanted == self._asked or self._unanswered or self._hurried or not timeline.drawn:
            return
        self._asked = wanted
        if self.tab in ("frontier", "expanded"):
            self._unanswered += 1
            timeline.job.ask(
                traces.lists, self._hear_lists, step=timeline.step, most=LISTED_NODES, selected=self.selected
            )
        if self.selected != NO_NODE:
            self._unanswered += 1
            timeline.job.ask(traces.node, self._hear_node, index=self.selected, step=timeline.step)

    def render(self, screen: Screen, puzzle: Puzzle, options: Options, stage: BaseStage) -> None:
        tab, lists, node = self.tab, self._lists, self._node
        screen.press("inspector-tabs", tab)
        if tab == "method":
            parts = self._method.describe(puzzle, options, self._role)
        elif not self._timeline.drawn:
            parts = [hint("Start or step a search, with the tree drawn, to see its nodes here.")]
        elif self._hurried:
            parts = [hint("Pause, or slow the search down, to read its nodes.")]
        elif tab == "node" and self.selected == NO_NODE:
            parts = [
                hint(
                    "Select a node: tap it in the tree, or press Enter there and then Shift with the arrows."
                )
            ]
        elif tab == "node" and node:
            parts = _node_details(node, puzzle, options, stage)
        elif tab != "node" and lists:
            parts = _node_list(lists, tab, self.selected, options)
        else:
            return  # What is on show stays until the reply comes, so that the panel does not flicker.
        if screen.fill("inspector-body", *parts) and tab in ("frontier", "expanded"):
            screen.after(self._finish_list)

    @property
    def _role(self) -> str:
        """That of the line of pseudocode that the step on show ended at."""
        counts = self._timeline.counts
        return counts.get("role", "") if counts and not self._hurried else ""

    @property
    def _hurried(self) -> bool:
        return self._timeline.playing and self._timeline.rate > READABLE_RATE

    def _select(self, node: int, reveal: bool) -> None:
        self.selected, self._node = node, self._node if node == self.selected else None
        self._tree.select(node, reveal)

    def _hear_lists(self, lists: NodeLists) -> None:
        self._unanswered -= 1
        self._lists = lists

    def _hear_node(self, node: NodeDetails) -> None:
        self._unanswered -= 1
        if node["node"] == self.selected:
            self._node = node
            figures = f"g {node['g']}, h {node['h']}"
            self._context.announce(f"Node {node['state']}. {figures}. {_standing(node)}")

    def _finish_list(self) -> None:
        browser = self._context.browser
        self._tree.paintThumbnails(browser.element("inspector-body"))
        browser.scrollToChosen("inspector-body", "start" if self.tab == "frontier" else "end")


def _figures(node: NodeFigures, options: Options) -> list[Element]:
    """What the algorithm ranks by comes first."""
    if not options.informed:
        return [tag("b", "g " + number(node["g"]))]
    values = {
        "g": number(node["g"]),
        "h": number(node["h"]),
        "f": "∞" if node["f"] is None else number(node["f"]),
    }
    lead = "h" if options.algorithm["ranks_by"] == "h" else "f"
    rest = " · ".join(f"{name} {values[name]}" for name in "ghf" if name != lead)
    return [tag("b", f"{lead} {values[lead]} "), tag("span", rest, class_="hint")]


def _node_list(lists: NodeLists, tab: str, selected: int, options: Options) -> list[Element]:
    is_frontier = tab == "frontier"
    nodes = lists["frontier"] if is_frontier else lists["expanded"]
    size = lists["frontier_size"] if is_frontier else lists["expanded_size"]
    rows = [
        button(
            "inspector.pick",
            node["node"],
            tag("span", number(node["place"]), class_="hint"),
            tag("span", node["text"]) if node["text"] else tag("canvas", data_node=node["node"]),
            tag("span", *_figures(node, options)),
            aria_pressed=flag(node["node"] == selected),
        )
        for node in nodes
    ]
    count = (f"{len(nodes)} of " if len(nodes) < size else "") + counted(size, "node")
    listed = tag("div", *rows, class_="node-list")
    if not is_frontier:
        return [hint(count + ", in the order visited"), listed]
    why = tag("p", tag("b", "Next: " if nodes and not lists["ended"] else ""), lists["why"], id="why")
    return [why, hint(count + " waiting, in the order that they would leave"), listed]


def _node_details(node: NodeDetails, puzzle: Puzzle, options: Options, stage: BaseStage) -> list[Element]:
    parts = [stage.node_picture(puzzle, node), tag("p", *_figures(node, options)), tag("p", _standing(node))]
    if node["working"]:
        parts.append(tag("p", node["working"]["text"], id="working"))
    route = stage.route_words(puzzle, node)
    return parts + ([hint(route)] if route else [])


def _standing(node: NodeDetails) -> str:
    origin = "goal" if node["from_goal"] else "start"
    return f"{sentence(node['status'])}; {counted(node['depth'], 'move')} from the {origin}."
