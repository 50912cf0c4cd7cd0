import re

import pytest

from divisor_nim import Undecided, divisors, positions, solve, table


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({}, ValueError, "no board"),
        ({"n": 0}, ValueError, "divides 0"),
        ({"n": -12}, ValueError, "(?i)negative|positive"),
        ({"n": 12.0}, TypeError, "integer"),
        ({"n": 12, "moves": [5]}, ValueError, "5"),
        ({"n": 12, "moves": [4, 12]}, ValueError, "12 is gone. Taking 4 crossed it out too"),
        ({"n": 12, "moves": [[4]]}, ValueError, "has 2 exponents"),
        ({"n": 24, "moves": "24"}, TypeError, "must be a list"),
        ({"n": 24, "moves": 4}, TypeError, "must be a list"),
        ({"n": 12, "shape": [4, 4]}, ValueError, "different boards"),
        ({"rows": [2, 3]}, ValueError, "longer than"),
        ({"rows": [2, -1]}, ValueError, "negative"),
        ({"shape": [2, 2**40]}, ValueError, "limit"),
        ({"numbers": [2, 3], "mirrored": True}, ValueError, "(?i)mirrored"),
        ({"n": 12, "memory": "lots"}, ValueError, "memory"),
        ({"n": 12, "threads": 0}, ValueError, "threads"),
        ({"n": 12, "time": -1}, ValueError, "time"),
    ],
)
@pytest.mark.parametrize("call", [solve, positions])
def test_bad_input_is_refused_at_once_with_its_cause(call, arguments, error, cause):
    with pytest.raises(error, match=cause):
        call(**arguments)


def test_bad_tables_and_numbers_are_refused_at_once():
    with pytest.raises(TypeError, match="first and a last"):
        table(100)
    with pytest.raises(ValueError, match="upward"):
        table(9, 2)
    with pytest.raises(ValueError, match="steps of 1"):
        table(shape=[3, range(1, 9, 2)])
    with pytest.raises(ValueError, match="steps of 1"):
        table(shape=[3, [3, 4, 6]])
    with pytest.raises(ValueError, match="limit"):
        divisors("9^9^9")


@pytest.mark.parametrize("call", [solve, positions])
def test_what_is_unknown_is_never_a_result(call):
    with pytest.raises(Undecided, match="No limit would help") as raised:
        call(720720, [720720])
    assert raised.value.shape == [5, 3, 2, 2, 2, 2]


def test_following_the_advice_on_memory_decides_it():
    memory, steps = "1K", 0
    while True:
        try:
            assert solve(shape=[12, 12], values=True, fresh=True, memory=memory).nim_value
            break
        except Undecided as undecided:
            (memory,) = re.findall(r'memory="(.*?)"', str(undecided))
            steps += 1
            assert steps <= 2, "one step to size the position, and one to solve it"
    assert steps > 0


def test_a_table_raises_for_an_undecided_row_or_hands_it_over():
    with pytest.raises(Undecided):
        list(table(720719, 720721))
    missed: list[Undecided] = []
    assert [row.n for row in table(720719, 720721, on_undecided=missed.append)] == [720719, 720721]
    assert [undecided.shape for undecided in missed] == [[5, 3, 2, 2, 2, 2]]
