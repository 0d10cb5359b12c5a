"""A graph in the Paste dialog."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from page.context import Context
from page.elements import tag
from page.importing.reading import Reading, account
from page.puzzles.graph.pictures import edge_name
from page.puzzles.graph.puzzle import GraphPuzzle
from page.remote import files
from page.words import counted
from tilescope.errors import InputError
from tilescope.puzzles.graph.model import write_amount
from tilescope.puzzles.graph.plain import from_plain

if TYPE_CHECKING:
    from tilescope.service.files import GraphReading

PREVIEWED_EDGES = 7


def read(
    context: Context, text: str, on_reading: Callable[[Reading], None], on_error: Callable[[str], None]
) -> None:
    def hear(reply: GraphReading) -> None:
        try:
            puzzle = GraphPuzzle(from_plain(reply["text"]))
        except InputError as error:
            on_error(str(error))
        else:
            on_reading(_reading(puzzle, reply["notes"]))

    context.solver.call(files.graph, hear, on_error, text=text)


def _reading(puzzle: GraphPuzzle, notes: list[str]) -> Reading:
    graph = puzzle.graph
    lack = graph.why_incomplete()
    facts = [
        lack + " Choose one in the editor."
        if lack
        else f"From {graph.start} to {' or '.join(graph.goals[:5])}."
    ]
    if graph.goals and any(graph.estimates.values()):
        facts.append(f"{counted(len(graph.estimates), 'estimate')} other than 0.")
    edges = [f"{edge_name(edge)[:26]} {write_amount(edge.cost)}" for edge in graph.edges[:PREVIEWED_EDGES]]
    title = f"A graph of {counted(len(graph.names), 'node')} and {counted(len(graph.edges), 'edge')}"
    return Reading(
        puzzle, ("graph",), [tag("pre", "\n".join(edges), class_="edges"), account(title, facts + notes)]
    )
