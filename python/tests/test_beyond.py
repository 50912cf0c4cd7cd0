"""Partial answers, patterns, estimates and checkpoints."""

import pickle

import pytest

from divisor_nim import Repeats, Undecided, estimate, pattern, solve, table


def test_what_is_proved_comes_with_the_error_and_any_is_enough():
    with pytest.raises(Undecided) as raised:
        solve(shape=[30, 30], moves=[[20, 20]])
    for error in (raised.value, pickle.loads(pickle.dumps(raised.value))):
        assert (error.outcome, error.proved_winning, error.proved_losing[0]) == ("win", [6], 2)
    found = solve(720720, [143], any=True)
    assert (found.outcome, found.winning_moves, found.proved_winning) == ("win", None, [840])
    assert solve(510510, [210]).outcome == "loss"


def test_a_pattern_is_given_by_lists_or_text():
    assert pattern(["n", "n", 1]).lost == [[3, 1], [2, 2]]
    assert pattern("n,n,2").repeats == Repeats(from_=2, period=1, offsets=[2])
    assert pattern(["n", "n", 2, 2, 2, 2], shape=[3, 2, "n"]) == pattern(
        "n,n,2,2,2,2", shape="3x2xn"
    )
    with pytest.raises(ValueError, match="two long rows"):
        pattern([9, 9, 2])
    with pytest.raises(Undecided, match="time"):
        pattern("n,n,18,18,18,18", shape="3x2xn", time=0.01)


def test_an_estimate_solves_and_saves_nothing(tmp_path):
    assert (estimate(720).method, estimate(720).seconds) == ("atlas", 0)
    plan = estimate(55440, fresh=True, checkpoint=tmp_path / "work")
    assert plan.method == "sieve"
    assert min(plan.seconds or 0, plan.memory or 0, plan.disk) > 1
    assert not list(tmp_path.iterdir())


def test_a_checkpoint_is_gone_on_from_and_its_faults_are_named(tmp_path):
    with pytest.raises(Undecided):
        solve(27720, fresh=True, checkpoint=tmp_path, threads=1, time=0.01)
    assert solve(27720, fresh=True, checkpoint=tmp_path).positions == solve(27720).positions
    with pytest.raises(OSError, match="another board"):
        solve(720, fresh=True, checkpoint=str(tmp_path))
    family = {"shape": "3x2x20..30", "checkpoint": tmp_path / "family"}
    assert list(table(**family)) == list(table(**family)) == list(table(shape="3x2x20..30"))
