"""The package's functions."""

import json
import operator
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import compress
from typing import Any, SupportsIndex

from . import _native, _shared
from ._numbers import Axis, Move, Number, lengths, listed, read, write, write_axis, write_move
from ._results import (
    Answer,
    AtlasEntry,
    Estimate,
    Pattern,
    Position,
    Repeats,
    Undecided,
    with_integers,
)

Folder = str | os.PathLike[str]

#: A solve within these limits is not worth sharing.
_GLANCE_MEMORY = "64M"
_GLANCE_TIME = 0.2


def solve(
    n: Number | None = None,
    moves: Iterable[Move] | None = None,
    *,
    shape: Iterable[SupportsIndex] | None = None,
    rows: Iterable[SupportsIndex] | None = None,
    numbers: Iterable[Number] | None = None,
    mirrored: bool = False,
    values: bool = False,
    fresh: bool = False,
    any: bool = False,
    checkpoint: Folder | None = None,
    client: _shared.Client | None = None,
    threads: SupportsIndex | None = None,
    memory: float | str | None = None,
    time: float | None = None,
) -> Answer:
    """Who wins after `moves`, and by which moves. Raises `Undecided` if that is out of reach.

    The board is the divisors of `n`, chains of the lengths in `shape`, a Chomp position by its
    `rows`, or exactly these `numbers` and 1. A move is a number, or a list of exponents.

    `values` adds the nim-value and the moves left, and `fresh` uses no stored result.
    `any` stops at the first move that is proved to win.
    `memory` is bytes, or text such as "8G", and `time` is seconds.

    `checkpoint` is a folder to save finished work in, and to go on from. With a Dask `client`, its
    workers share the solve through that folder, and `threads` and `memory` are those of one task.
    """
    request = _position(n, moves, shape, rows, numbers, mirrored)
    text, folder = _request(request, values, fresh, any), _folder(checkpoint, numbers)
    limits = _limits(threads, memory, time)
    if client is None:
        return _answer(*_native.solve(text, limits, folder))._on(request)
    if folder is None or values or any:
        raise ValueError("A client needs a checkpoint folder, and takes neither values nor any.")
    # What is known without the workers may be the whole answer, and is worth having if they fail.
    try:
        return _answer(*_native.solve(text, _limits(1, _GLANCE_MEMORY, _GLANCE_TIME), None))._on(
            request
        )
    except Undecided as undecided:
        known = undecided.args[2]
    each = 1 if threads is None else operator.index(threads)
    try:
        row = _shared.solve(
            client, text, folder, each, None if memory is None else str(memory), time
        )
    except Undecided as undecided:
        raise Undecided(undecided.args[0], known.shape, known) from None
    return _answer(*row)._on(request)


def estimate(
    n: Number | None = None,
    moves: Iterable[Move] | None = None,
    *,
    shape: Iterable[SupportsIndex] | None = None,
    rows: Iterable[SupportsIndex] | None = None,
    numbers: Iterable[Number] | None = None,
    mirrored: bool = False,
    values: bool = False,
    fresh: bool = False,
    any: bool = False,
    checkpoint: Folder | None = None,
    threads: SupportsIndex | None = None,
    memory: float | str | None = None,
    time: float | None = None,
) -> Estimate:
    """What `solve` would cost with the same arguments. Nothing is solved or saved."""
    text = _request(_position(n, moves, shape, rows, numbers, mirrored), values, fresh, any)
    plan = _native.estimate(text, _limits(threads, memory, time), _folder(checkpoint, numbers))
    return Estimate(**with_integers(json.loads(plan)))


def pattern(
    rows: Iterable[SupportsIndex | str] | str,
    *,
    shape: Iterable[SupportsIndex | str] | str | None = None,
    memory: float | str | None = None,
    time: float | None = None,
) -> Pattern:
    """The lost positions for every length of the first two `rows`, which are written "n".

    The rows are a list such as `["n", "n", 7, 7]`, or the text "n,n,7,7". For more than two primes,
    give a `shape` whose last axis is "n" too, such as `[3, 2, "n"]` or "3x2xn".
    """
    rows = rows if isinstance(rows, str) else ",".join(map(write, listed("rows", rows)))
    if shape is not None and not isinstance(shape, str):
        shape = "x".join(map(write, listed("shape", shape)))
    found = json.loads(_native.pattern(shape, rows, _limits(None, memory, time)))
    part = found["repeats"]
    return Pattern(found["lost"], part and Repeats(part["from"], part["period"], part["offsets"]))


def positions(
    n: Number | None = None,
    moves: Iterable[Move] | None = None,
    *,
    shape: Iterable[SupportsIndex] | None = None,
    rows: Iterable[SupportsIndex] | None = None,
    numbers: Iterable[Number] | None = None,
    mirrored: bool = False,
    losing: bool = False,
    values: bool = False,
    threads: SupportsIndex | None = None,
    memory: float | str | None = None,
    time: float | None = None,
) -> Iterator[Position]:
    """Every position that can arise, or only the `losing` ones, each after all it can move to.

    The other arguments are those of `solve`. Errors are raised at once, not while iterating.
    """
    request = _position(n, moves, shape, rows, numbers, mirrored)
    text = json.dumps({**request, "values": bool(values)})
    listing = _native.Listing(text, bool(losing), _limits(threads, memory, time))
    return _positions(listing, {**request, "shape": listing.shape, "moves": []})


def table(
    first: Number | None = None,
    last: Number | None = None,
    *,
    shape: Iterable[Axis] | str | None = None,
    values: bool = False,
    fresh: bool = False,
    on_undecided: Callable[[Undecided], object] | None = None,
    checkpoint: Folder | None = None,
    threads: SupportsIndex | None = None,
    memory: float | str | None = None,
    time: float | None = None,
) -> Iterator[Answer]:
    """The opening of each number from `first` to `last`, or of each board of a family of shapes.

    Any axis of `shape` may be consecutive lengths: `[3, range(1, 201)]`, a list or a NumPy array.
    The whole shape may also be text: `"3x1..200"`.

    A row that is out of reach raises `Undecided`. With `on_undecided`, the error is passed to that
    instead, and the table goes on without the row. `time` is for each row.
    """
    limits, wanted = (
        _limits(threads, memory, time),
        (bool(values), bool(fresh), _folder(checkpoint)),
    )
    if shape is not None and first is None and last is None:
        shapes = (
            shape if isinstance(shape, str) else "x".join(map(write_axis, listed("shape", shape)))
        )
        native = _native.Table.of_shapes(shapes, *wanted)
    elif shape is None and first is not None and last is not None:
        native = _native.Table.of_numbers(write(first), write(last), *wanted)
    else:
        raise TypeError("A table needs either a first and a last number, or a shape.")
    return _rows(native, limits, on_undecided)


def divisors(n: Number) -> list[int]:
    """The divisors of `n`, in ascending order."""
    return [read(text) for text in _native.divisors(write(n))]


def atlas() -> list[AtlasEntry]:
    """The shapes whose winning first moves are stored."""
    return [AtlasEntry(**with_integers(entry)) for entry in json.loads(_native.atlas())]


def _position(
    n: Number | None,
    moves: Iterable[Move] | None,
    shape: Iterable[SupportsIndex] | None,
    rows: Iterable[SupportsIndex] | None,
    numbers: Iterable[Number] | None,
    mirrored: bool,
) -> dict[str, Any]:
    return {
        "n": None if n is None else write(n),
        "moves": None if moves is None else list(map(write_move, listed("moves", moves))),
        "shape": None if shape is None else lengths("shape", shape),
        "rows": None if rows is None else lengths("rows", rows),
        "numbers": None if numbers is None else list(map(write, listed("numbers", numbers))),
        "mirrored": bool(mirrored),
    }


def _request(position: dict[str, Any], values: bool, fresh: bool, any_win: bool) -> str:
    return json.dumps(
        {**position, "values": bool(values), "fresh": bool(fresh), "any": bool(any_win)}
    )


def _folder(checkpoint: Folder | None, numbers: object = None) -> str | None:
    if checkpoint is not None and numbers is not None:
        raise ValueError("A board of chosen numbers cannot take a checkpoint.")
    # Workers have other working folders.
    return None if checkpoint is None else os.path.abspath(os.path.expanduser(checkpoint))


def _limits(
    threads: SupportsIndex | None, memory: float | str | None, time: float | None
) -> _native.Limits:
    threads = None if threads is None else operator.index(threads)
    return _native.Limits(threads, None if memory is None else str(memory), time)


def _answer(text: str, why_undecided: str | None) -> Answer:
    answer = json.loads(text)
    # These only serve to send the JSON back.
    for name in ("fresh", "any", "primes"):
        answer.pop(name, None)
    known = Answer(**with_integers(answer))
    if why_undecided is not None:
        raise Undecided(why_undecided, known.shape, known)
    return known


def _positions(listing: _native.Listing, board: dict[str, Any]) -> Iterator[Position]:
    numbers = [read(text) for text in listing.numbers or []]
    while batch := listing.batch():
        for is_lost, cells, nim_value, moves_left in batch:
            rows, left = (None, list(compress(numbers, cells))) if numbers else (cells, None)
            yield Position("loss" if is_lost else "win", rows, left, nim_value, moves_left)._on(
                board
            )


def _rows(
    native: _native.Table,
    limits: _native.Limits,
    on_undecided: Callable[[Undecided], object] | None,
) -> Iterator[Answer]:
    with closing(native):
        while row := native.next_row(limits):
            try:
                answer = _answer(*row)
            except Undecided as undecided:
                if on_undecided is None:
                    raise
                on_undecided(undecided)
            else:
                yield answer._on({"shape": answer.shape} if answer.rows else {"n": write(answer.n)})
