"""What one part of the page keeps of its own: a form's fields, a score, a place in a solution."""

from __future__ import annotations

from page.workspace.records import Record


class Draft:
    """A subclass's fields are the attributes that its __init__ sets, to their defaults.

    They hold JSON values. Replace a list rather than change it in place, so that the change is seen.
    """

    name = ""
    follows_undo = False
    """Whether Undo restores it along with the puzzle."""

    def record(self) -> Record:
        return dict(self.__dict__)

    def take(self, record: Record) -> None:
        """Raises ValueError, with nothing changed, for a record that cannot be trusted."""
        before = self.record()
        try:
            for name in before:
                value = record.get(name, before[name])  # A field may be newer than the record.
                require(_json_type(value) is _json_type(before[name]))
                setattr(self, name, value)
            self.check()
        except (ValueError, KeyError, IndexError, TypeError):
            for name in before:
                setattr(self, name, before[name])
            raise ValueError

    def check(self) -> None:
        """Raise ValueError if a field has the right type but a value that would break the view."""


def require(truth: object) -> None:
    if not truth:
        raise ValueError


def _json_type(value: object) -> type:
    return float if type(value) is int else type(value)
