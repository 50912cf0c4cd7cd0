#!/usr/bin/env python3
"""Checks that a list is exactly the lost positions of a board, knowing only divisibility.

    divisor-nim positions 720 --losing | python3 check_proof.py 720

If no move joins two listed positions, and every other position has a move to a listed one, then
whoever moves to a listed position can always do so again, and wins. So the list is a proof.
"""

from __future__ import annotations

import argparse
import itertools
import math
import re
import sys
from collections.abc import Iterable

Position = frozenset[int]


def whole_numbers(text: str) -> list[int]:
    """Reads `9,6,2`, `3x4` or `1..20`."""
    spans = re.findall(r"(\d+)(?:\.\.(\d+))?", text)
    return [n for first, last in spans for n in range(int(first), int(last or first) + 1)]


def divisors(n: int) -> Position:
    small = [d for d in range(1, math.isqrt(n) + 1) if n % d == 0]
    return frozenset(small + [n // d for d in small])


def from_rows(shape: list[int], rows: list[int]) -> Position:
    """Each row runs along the last prime, from one cell of the other primes' axes."""
    primes = (n for n in itertools.count(2) if len(divisors(n)) == 2)
    *others, last = itertools.islice(primes, len(shape))
    cells = itertools.product(*map(range, shape[:-1]))
    feet = [math.prod(map(pow, others, cell)) for cell in cells]
    if len(rows) != len(feet):
        sys.exit(f"Not a proof: {rows} should be {len(feet)} rows.")
    return frozenset(
        foot * last**e for foot, row in zip(feet, rows, strict=True) for e in range(row)
    )


def read(lines: Iterable[str], shape: list[int]) -> list[Position]:
    """Takes the first list on each line, whether that is text, CSV or JSON."""
    found = (re.search(r"\d+(, ?\d+)*", line.replace('"', "")) for line in lines)
    lists = [whole_numbers(match[0]) for match in found if match]
    return [from_rows(shape, items) if shape else frozenset(items) for items in lists]


def check(start: Position, listed: list[Position]) -> int:
    """Visits every position that can arise, and returns their count. Exits at the first fault."""
    lost = set(listed)
    if len(lost) < len(listed):
        sys.exit("Not a proof: a position is listed twice.")
    multiples = {d: frozenset(n for n in start if n % d == 0) for d in start}
    seen, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        options = {position - multiples[d] for d in position if d != 1}
        if position in lost and options & lost:
            sys.exit(f"Not a proof: {sorted(position)} is listed, and can move to another that is.")
        if position not in lost and not options & lost:
            sys.exit(
                f"Not a proof: {sorted(position)} is not listed, and can move to none that is."
            )
        waiting.extend(options - seen)
        seen |= options
    for position in lost - seen:
        sys.exit(f"Not a proof: {sorted(position)} is listed, but cannot arise.")
    return len(seen)


def main() -> None:
    parser = argparse.ArgumentParser(description="Reads `positions --losing` from standard input.")
    parser.add_argument("n", type=int, nargs="?")
    for flag in ("--shape", "--rows", "--numbers"):
        parser.add_argument(flag, type=whole_numbers, default=[])
    board = parser.parse_args()
    if sum(map(bool, [board.n, board.shape or board.rows, board.numbers])) != 1:
        parser.error("name one board, as it was named to `positions`")

    shape = board.shape or ([len(board.rows), board.rows[0]] if board.rows else [])
    if shape:
        start = from_rows(shape, board.rows or [shape[-1]] * math.prod(shape[:-1]))
    else:
        start = divisors(board.n) if board.n else frozenset([1, *board.numbers])
    listed = read(sys.stdin.read().splitlines(), shape)
    count = check(start, listed)
    verdict = "loses" if start in listed else "wins"
    print(f"Proved: {len(listed)} of {count} positions are lost, and the first player {verdict}.")


if __name__ == "__main__":
    main()
