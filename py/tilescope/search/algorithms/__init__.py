"""The algorithm registry. Menus, the command line's choices and the contract tests follow from it."""

from tilescope.search.algorithm import Algorithm
from tilescope.search.algorithms.astar import ASTAR
from tilescope.search.algorithms.auto import AUTO
from tilescope.search.algorithms.beam import BEAM
from tilescope.search.algorithms.bfs import BFS
from tilescope.search.algorithms.bidirectional import BIDIRECTIONAL
from tilescope.search.algorithms.dfs import DFS
from tilescope.search.algorithms.dls import DLS
from tilescope.search.algorithms.greedy import GREEDY
from tilescope.search.algorithms.hill_climbing import HILL_CLIMBING
from tilescope.search.algorithms.idastar import IDASTAR
from tilescope.search.algorithms.iddfs import IDDFS
from tilescope.search.algorithms.rbfs import RBFS
from tilescope.search.algorithms.ucs import UCS

ALGORITHMS: dict[str, Algorithm] = {
    algorithm.name: algorithm
    for algorithm in (
        *(AUTO, BFS, DFS, DLS, IDDFS, UCS, BIDIRECTIONAL),
        *(GREEDY, ASTAR, IDASTAR, RBFS, BEAM, HILL_CLIMBING),
    )
}
