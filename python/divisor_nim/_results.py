"""What the calls return. All of it can be pickled."""

import json
from dataclasses import dataclass, fields
from typing import Any, Literal, TypeVar

from . import _native
from ._numbers import read, write

Outcome = Literal["win", "loss"]
Drawn = TypeVar("Drawn", bound="_Drawable")

#: Python refuses to print an integer much longer than this.
_PRINTABLE_BITS = 14_000


class Undecided(RuntimeError):
    """A position was not solved within the limits.

    The message says what would help, and `shape` says which board it was. The other attributes
    have what is proved all the same.
    """

    def __init__(self, reason: str, shape: list[int], known: "Answer | None" = None) -> None:
        super().__init__(reason, shape, known)
        self.shape = shape
        #: For the player to move, or None.
        self.outcome = known.outcome if known and known.method else None
        self.proved_winning = (known and (known.winning_moves or known.proved_winning)) or []
        self.proved_losing = (known and known.proved_losing) or []

    def __str__(self) -> str:
        board = f", on the shape {'x'.join(map(str, self.shape))}" if self.shape else ""
        wins = f" Proved to win: {_show(self.proved_winning)}." if self.proved_winning else ""
        return f"Not fully decided{board}.{wins} {self.args[0]}"


class _Drawable:
    # Not a field, so that it is no column of a DataFrame.
    _request: dict[str, Any]

    def _on(self: Drawn, request: dict[str, Any]) -> Drawn:  # noqa: PYI019 (3.10 has no Self)
        self._request = request
        return self

    def _draw(self) -> str:
        raise NotImplementedError

    def _repr_svg_(self) -> str | None:
        """Jupyter's picture. It shows the text instead when the board is too large to draw."""
        try:
            return self._draw()
        except ValueError:
            return None


def _show(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_show, value))}]"
    if isinstance(value, int) and value.bit_length() > _PRINTABLE_BITS:
        return f"<an integer of {value.bit_length()} bits>"
    return repr(value)


def _show_fields(result: "Answer | Position") -> str:
    values = ((field.name, getattr(result, field.name)) for field in fields(result))
    given = ((name, value) for name, value in values if value is not None and value is not False)
    shown = (f"{name}={_show(value)}" for name, value in given)
    return f"{type(result).__name__}({', '.join(shown)})"


@dataclass(repr=False)
class Answer(_Drawable):
    """Who wins from a position, and by which moves."""

    n: int
    #: The lengths of the chains, in the order of the primes.
    shape: list[int]
    moves: list[int]
    #: For the player to move.
    outcome: Outcome
    #: Every one of them, in ascending order. These two are None only where `any=True` stopped early.
    winning_moves: list[int] | None
    winning_exponents: list[list[int]] | None
    method: str
    #: How many positions can arise, and how many of those are lost, if the method counted them.
    positions: int | None = None
    losing_positions: int | None = None
    #: With `values=True`, unless 1 has been taken.
    nim_value: int | None = None
    moves_left: int | None = None
    #: On a board given by `shape` or `rows`: the position, and what each winning move leaves.
    rows: list[int] | None = None
    winning_rows: list[list[int]] | None = None
    #: On a board given by `numbers`.
    numbers: list[int] | None = None
    #: Whether the mirrored rule was played.
    mirrored: bool = False
    #: With `rows` and `moves`: the rows before the first move.
    start_rows: list[int] | None = None
    #: In place of `winning_moves`: the moves that are proved to win, and to lose.
    proved_winning: list[int] | None = None
    proved_losing: list[int] | None = None

    __repr__ = _show_fields

    def _draw(self) -> str:
        request = json.dumps(self._request)
        return _native.draw(request, None, self.outcome == "win", self.winning_exponents or [])


@dataclass(repr=False)
class Position(_Drawable):
    """One position of a listing."""

    #: For the player to move.
    outcome: Outcome
    #: On a board given by `shape` or `rows`. Any other has the numbers that are `left`.
    rows: list[int] | None = None
    left: list[int] | None = None
    #: With `values=True`.
    nim_value: int | None = None
    moves_left: int | None = None

    __repr__ = _show_fields

    def _draw(self) -> str:
        left = None if self.left is None else [write(number) for number in self.left]
        request = json.dumps({**self._request, "rows": self.rows})
        return _native.draw(request, left, self.outcome == "win", [])


@dataclass
class AtlasEntry:
    """The stored opening of one shape."""

    #: The least number of this shape.
    n: int
    shape: list[int]
    winning_moves: list[int]
    winning_exponents: list[list[int]]
    positions: int
    losing_positions: int
    #: The second method or program that gave the same result.
    confirmed_by: str


@dataclass
class Estimate:
    """What a solve would cost. A search of chosen numbers may have no seconds and no memory."""

    method: str
    #: Processor time on one core.
    seconds: float | None
    #: These two are in bytes. The disk is that of the checkpoint.
    memory: int | None
    disk: int
    #: Whether the figures are only upper bounds.
    at_most: bool = False


@dataclass
class Repeats:
    """For every y from `from_` on, the one lost x is `y + offsets[(y - from_) % period]`."""

    from_: int
    period: int
    offsets: list[int]


@dataclass
class Pattern:
    """Which lengths [x, y] of two long rows are lost."""

    #: Those before the part that repeats, by ascending y.
    lost: list[list[int]]
    #: None if there are no others.
    repeats: Repeats | None


def with_integers(answer: dict[str, Any]) -> dict[str, Any]:
    """An answer from JSON, which has its large numbers as text, with them as integers."""
    for name in ("n", "positions", "losing_positions", "memory", "disk"):
        if isinstance(answer.get(name), str):
            answer[name] = read(answer[name])
    for name in ("moves", "winning_moves", "numbers", "proved_winning", "proved_losing"):
        if answer.get(name) is not None:
            answer[name] = [read(text) for text in answer[name]]
    return answer
