"""Ready-made comparisons, written as the link fields that set them up."""


class Experiment:
    def __init__(self, name: str, title: str, about: str, fields: dict[str, str]) -> None:
        self.name, self.title, self.about, self.fields = name, title, about, fields


EXPERIMENTS = (
    Experiment(
        "classroom",
        "Five classroom boards",
        "Greedy search and A* with three heuristics, taking the leftmost leaf on a tie and stopping at 200 "
        "expansions. Watch what a weak heuristic does to greedy search.",
        {
            "boards": "1,3,6/4,2,0/7,5,8;1,3,6/0,4,2/7,5,8;2,5,3/1,7,6/4,0,8;"
            "4,1,2/7,0,3/8,5,6;4,1,0/7,2,3/5,8,6",
            "algorithms": "greedy,astar",
            "heuristics": "manhattan,misplaced,gaschnig",
            "preset": "leftmost",
            "node-limit": "200",
        },
    ),
    Experiment(
        "blind",
        "Depth-first, breadth-first, greedy",
        "One board, 21 moves from its goal. Depth-first search answers with tens of thousands of moves, "
        "breadth-first search is optimal at great cost, and greedy search is quick and roundabout.",
        {
            "boards": "6,7,1/0,3,2/8,5,4",
            "algorithms": "bfs,dfs,greedy",
            "heuristics": "manhattan",
            "order": "UDLR",
            "duplicates": "on-removal",
            "allow-undo": "1",
        },
    ),
    Experiment(
        "textbook",
        "The textbook's cost by depth",
        "Nodes generated against the depth of the solution, beside Figure 3.26 of Russell and Norvig's "
        "Artificial Intelligence: A Modern Approach, 4th edition, under that book's conventions.",
        {"per-depth": "5", "algorithms": "bfs,astar", "heuristics": "manhattan,misplaced", "preset": "aima"},
    ),
)
