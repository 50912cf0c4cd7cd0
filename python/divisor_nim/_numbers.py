"""Python's values to the text that the solver reads, and back."""

import operator
from collections.abc import Iterable
from decimal import Decimal
from itertools import pairwise
from math import prod
from typing import SupportsIndex, TypeAlias, TypeGuard, TypeVar, cast

#: Any kind of integer (NumPy's and SageMath's too), or text such as "2^70*3".
Number: TypeAlias = SupportsIndex | str
#: A divisor, or its exponents.
Move: TypeAlias = Number | Iterable[SupportsIndex]
#: The length of a chain, or consecutive lengths.
Axis: TypeAlias = SupportsIndex | Iterable[SupportsIndex]
Item = TypeVar("Item")


def write(number: Number) -> str:
    # Unlike `str` and `int`, `Decimal` has no limit on digits.
    return number if isinstance(number, str) else str(Decimal(operator.index(number)))


def read(text: str) -> int:
    """A number in decimal, or as a product of powers."""
    if len(text) < 20 and text.isdigit():
        return int(text)
    powers = (factor.partition("^") for factor in text.split("*"))
    return prod(pow(int(Decimal(base)), int(exponent or 1)) for base, _, exponent in powers)


def listed(name: str, items: Iterable[Item]) -> Iterable[Item]:
    """Refuses text, whose digits would be read one at a time."""
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise TypeError(f"{name} must be a list, not {items!r}.")
    return items


def lengths(name: str, items: Iterable[SupportsIndex]) -> list[int]:
    result = [operator.index(item) for item in listed(name, items)]
    if not all(0 <= length < 2**32 for length in result):
        raise ValueError(f"A length in {name} is negative, or past the size limit.")
    return result


def _is_many(value: object) -> TypeGuard[Iterable[SupportsIndex]]:
    # A NumPy array is one integer if it has no dimensions, though it claims to be both.
    is_scalar = isinstance(value, str) or getattr(value, "ndim", None) == 0
    return isinstance(value, Iterable) and not is_scalar


def write_move(move: Move) -> str:
    return f"[{','.join(map(write, move))}]" if _is_many(move) else write(cast(Number, move))


def write_axis(axis: Axis) -> str:
    if not _is_many(axis):
        return write(cast(Number, axis))
    # A range is not copied, since it may be far past the size limit.
    sizes = axis if isinstance(axis, range) else [operator.index(size) for size in axis]
    start = sizes[:2] if isinstance(sizes, range) else sizes
    if not sizes or any(after != before + 1 for before, after in pairwise(start)):
        raise ValueError(f"An axis must go up in steps of 1 and not be empty, unlike {axis}.")
    return f"{sizes[0]}..{sizes[-1]}"
