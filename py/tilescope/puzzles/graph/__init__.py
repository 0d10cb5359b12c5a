"""Graphs: named nodes, edges with costs, and an estimate for each node."""

from tilescope.puzzles.graph.model import Edge, Graph
from tilescope.puzzles.graph.plain import from_plain
from tilescope.puzzles.graph.problem import GraphProblem
from tilescope.puzzles.kind import Kind

__all__ = ["GRAPH", "Edge", "Graph", "GraphProblem"]

GRAPH = Kind(
    "graph",
    "graph",
    "graphs",
    heuristic="given",
    orders={"alphabetical": "children in alphabetical order", "written": "children in the order written"},
    order_rule="be alphabetical or written",
    conventions={"ties": "smallest-state", "dfs_child": "first"},  # As in exams.
    load=lambda request: GraphProblem(from_plain(request["graph"])),
    sample={"graph": "start: S; goal: G; S -> G"},
)
