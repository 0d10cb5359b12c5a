"""Run a user's `h(board, goal)`, and turn whatever goes wrong into a message with a line number.

This guards against mistakes, not against malice: the code can do all that its process or worker can.
"""

import ast
import io
import sys
from collections.abc import Callable
from numbers import Real
from time import perf_counter
from types import ModuleType
from typing import Any

from tilescope.errors import InputError, excerpt
from tilescope.puzzles.problem import COST_DIGITS, State
from tilescope.puzzles.tiles import TileProblem

MODULE_NAME, FILE_NAME = "heuristic", "<heuristic>"
MOST_CHARACTERS = 200_000
MOST_PRINTED = 2000
GREATEST_VALUE = 1e15
PATIENCE_SECONDS = 5.0
"""How long `while` loops may keep one call busy. It leaves time to build a table on the first call."""
OUT_OF_MEMORY = "The code ran out of memory. Does a list or a table grow without end?"
_LOOP_HOOK = "__still_looping__"


class CodeError(InputError):
    """`board` is the plain form of the board that h was given, if it got that far."""

    def __init__(self, reason: str, line: int | None = None, board: str | None = None) -> None:
        self.reason, self.line, self.board = reason, line, board
        where = f" The board was {board}." if board else ""
        super().__init__((f"Line {line}: " if line else "") + reason + where)


class _EndlessLoop(BaseException):
    """Not an Exception, so that the user's own `except Exception` lets it through."""


class UserFunction:
    def __init__(self, source: str, problem: TileProblem, patience: float = PATIENCE_SECONDS) -> None:
        """Runs the top level of the source."""
        self.printed = ""
        self._problem, self._patience = problem, patience
        self._turns, self._deadline = 0, 0.0
        goal = problem.goal_board
        self._goal = goal.grid()
        self._rows = [slice(at, at + goal.cols) for at in range(0, len(goal.tiles), goal.cols)]
        # Dataclasses, pickle and typing look a class's module up by its name. The latest code has the name.
        module = sys.modules[MODULE_NAME] = ModuleType(MODULE_NAME)
        self._names: dict[str, Any] = vars(module)
        self._names |= {
            "WEIGHTS": problem.weights,
            "print": self._print,
            "input": _no_input,
            _LOOP_HOOK: self._still_looping,
        }
        code = _compile(source)
        try:
            exec(code, self._names)
        except BaseException as error:
            raise self._explain(error, None) from None
        if not callable(self._names.get("h")):
            raise CodeError("There is no function h. Begin it with “def h(board, goal):”.")
        self._h: Callable[..., Any] = self._names["h"]

    def __call__(self, state: State) -> float:
        self._deadline = 0.0
        tiles = tuple(state)
        try:
            value = self._h(tuple([tiles[row] for row in self._rows]), self._goal)
            if type(value) is int and abs(value) < GREATEST_VALUE:
                return value
            if _is_number(value) and abs(value) < GREATEST_VALUE:
                return round(float(value), COST_DIGITS)
        except BaseException as error:
            raise self._explain(error, state) from None
        raise CodeError(_wrong_value(value), self._line_of_h(), self._problem.describe(state))

    def _line_of_h(self) -> int | None:
        code = getattr(self._h, "__code__", None)
        return code.co_firstlineno if code and code.co_filename == FILE_NAME else None

    def _still_looping(self) -> bool:
        self._turns += 1
        if self._turns % 64 == 0:
            if not self._deadline:
                self._deadline = perf_counter() + self._patience
            elif perf_counter() > self._deadline:
                self._turns -= 1  # If this is caught, the next loop out raises it again at once.
                raise _EndlessLoop
        return True

    def _print(self, *values: object, sep: str | None = " ", end: str | None = "\n", **_: object) -> None:
        if len(self.printed) < MOST_PRINTED:
            line = io.StringIO()
            print(*values, sep=sep, end=end, file=line)
            self.printed = (self.printed + line.getvalue())[:MOST_PRINTED]

    def _explain(self, error: BaseException, state: State | None) -> CodeError:
        line, frames = None, error.__traceback__
        while frames:
            line = frames.tb_lineno if frames.tb_frame.f_code.co_filename == FILE_NAME else line
            frames = frames.tb_next
        error.__traceback__ = None  # The frames may hold all the memory that there is.
        if isinstance(error, MemoryError):
            self._names.clear()
            reason = OUT_OF_MEMORY
        elif isinstance(error, _EndlessLoop):
            reason = f"This loop was still running after {self._patience:g} seconds. Does it ever end?"
        elif isinstance(error, RecursionError):
            reason = "The calls nest too deeply. Does a function call itself without end?"
        elif isinstance(error, SystemExit):
            reason = "The code tried to exit. It should return a number."
        elif isinstance(error, TypeError) and line is None:
            reason, line = "h must take two arguments: “def h(board, goal):”.", self._line_of_h()
        else:
            reason = _describe(error)
        return CodeError(reason, line, None if state is None else self._problem.describe(state))


def _compile(source: str) -> Any:
    if len(source) > MOST_CHARACTERS:
        raise CodeError(f"The code is over the limit of {MOST_CHARACTERS:,} characters.")
    try:
        tree = ast.parse(source, FILE_NAME)
        # Only `while` is watched: it is how loops usually run away, and `for` then costs nothing extra.
        for loop in [node for node in ast.walk(tree) if isinstance(node, ast.While)]:
            hook = ast.Call(ast.Name(_LOOP_HOOK, ast.Load()), [], [])
            loop.test = ast.copy_location(ast.BoolOp(ast.And(), [hook, loop.test]), loop.test)
        return compile(ast.fix_missing_locations(tree), FILE_NAME, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise CodeError(f"{type(error).__name__}: {error.msg}.", error.lineno) from None
    except (ValueError, RecursionError, MemoryError):
        raise CodeError("This cannot be read as Python: it is not text, or nests too deeply.") from None


def _describe(error: BaseException) -> str:
    try:
        detail = " ".join(str(error)[:300].split())
    except Exception:
        detail = ""
    return type(error).__name__ + (f": {detail.rstrip('.')}." if detail else ".")


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _wrong_value(value: object) -> str:
    if value is None:
        return "h returned None, not a number. Is a “return” missing?"
    if _is_number(value):
        return "h returned a number that is infinite, undefined or beyond 10^15."
    return f"h returned a value of type {excerpt(type(value).__name__)}, not a number."


def _no_input(*_: object) -> str:
    raise RuntimeError("input() has nobody to ask; h is given the board and the goal")
