"""The page's `typing` under MicroPython, which ignores annotations but runs the other uses of these names."""

TYPE_CHECKING = False
Any = Concatenate = TypeAlias = None
TypedDict = dict


def TypeVar(name: str, bound: object = None) -> None:
    return None


ParamSpec = TypeVar


def cast(kind: object, value: object) -> object:
    return value


class _Generic:
    def __getitem__(self, parameters: object) -> type:
        return object


Generic = _Generic()
