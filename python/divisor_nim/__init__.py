"""An exact solver for divisor nim, also known as Schuh's game of divisors or Chomp.

>>> solve(720).winning_moves
[15, 20]
>>> solve(rows=[3, 2]).outcome
'loss'

Bad input raises `ValueError` or `TypeError`. A position that cannot be decided raises `Undecided`,
so every result is certain.
"""

from ._calls import atlas, divisors, estimate, pattern, positions, solve, table
from ._native import __version__
from ._results import Answer, AtlasEntry, Estimate, Pattern, Position, Repeats, Undecided

__all__ = [
    "Answer",
    "AtlasEntry",
    "Estimate",
    "Pattern",
    "Position",
    "Repeats",
    "Undecided",
    "__version__",
    "atlas",
    "divisors",
    "estimate",
    "pattern",
    "positions",
    "solve",
    "table",
]
