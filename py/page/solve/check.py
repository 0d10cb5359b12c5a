"""What Solve says of a board that cannot be solved. Nearly always, it is not the board in the user's hand."""

from __future__ import annotations

from page.elements import button
from page.puzzles.tiles.puzzle import TilesPuzzle
from page.result import Result
from tilescope.puzzles.solvability import GOAL_WORDS, reachable_goal, repair

HOW_TO_CORRECT = {
    "numbers": "To correct a cell, tap it and then the right number.",
    "letters": "Correct the text, and check the goal too.",
}


def tiles_to_swap(puzzle: TilesPuzzle) -> str:
    start = puzzle.start
    return " and ".join(start.label(start.tiles[cell]) for cell in repair(start, puzzle.goal))


def ask_to_check(puzzle: TilesPuzzle, source: str, confirmed: bool, editable: bool) -> Result:
    """A swap is offered only once the user has compared the board with their own."""
    if confirmed:
        tiles = tiles_to_swap(puzzle)
        headline = "No slides can solve your puzzle"
        detail = f"Lift out {tiles} and swap them on the real puzzle too, or the moves will not fit it."
        actions = [button("solve.swapped", None, f"I have swapped {tiles}", class_="small")]
    else:
        headline = "Check this board against your puzzle"
        detail = "As entered, it cannot reach the goal: two tiles may be mixed up. "
        detail += HOW_TO_CORRECT.get(source, "")
        actions = [button("solve.confirm", None, "It matches my puzzle", class_="small")]
    name = None if puzzle.start.labels else reachable_goal(puzzle.start)
    if name and (confirmed or name != "snail"):
        actions.append(button("editor.goal", name, f"Use the {GOAL_WORDS[name]} goal", class_="small"))
    return Result(
        "unsolvable", puzzle.start_text, headline, detail, {"expanded": 0}, actions if editable else []
    )
