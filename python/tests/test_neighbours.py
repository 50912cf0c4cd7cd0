"""The package among the tools that its users have."""

import doctest
import pickle
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy
import pandas
import pytest

import divisor_nim
from divisor_nim import Undecided, atlas, positions, solve, table

ROOT = Path(__file__).parents[2]


def still_in_play(result):
    description = "".join(ElementTree.fromstring(result._repr_svg_()).itertext())
    return description.split("Still in play: ")[1].split(".")[0]


def test_a_position_draws_itself():
    assert still_in_play(solve(12, [4])) == "1, 2, 3 and 6"
    assert still_in_play(solve(rows=[2, 1])) == "1, 2 and 3"
    assert still_in_play(next(table(6, 6))) == "1, 2, 3 and 6"
    assert still_in_play(next(table(shape="1x3"))) == "1, 3 and 9"
    for lost, expected in [
        (positions(12, [4], losing=True), ["1", "1, 2 and 3"]),
        (positions(shape=[2, 2], losing=True), ["1", "1, 2 and 3"]),
        (positions(numbers=[4, 9], losing=True), ["1", "1, 4 and 9"]),
        (positions(6, mirrored=True, losing=True), ["6", "2, 3 and 6"]),
    ]:
        assert [still_in_play(position) for position in lost] == expected
    assert solve(shape=[2, 5000])._repr_svg_() is None


def test_the_picture_has_the_outcome_and_rings_the_winning_moves():
    def verdict(result):
        """Its first line, and the numbers inside the rings."""
        picture = ElementTree.fromstring(result._repr_svg_())
        texts = picture.findall("{*}text")
        rings = [box for box in picture.findall("{*}rect") if box.get("stroke") == "#14823c"]

        def is_inside(text, ring):
            sides = (("x", "width"), ("y", "height"))
            return all(
                0 < float(text.get(at)) - float(ring.get(at)) < float(ring.get(size))
                for at, size in sides
            )

        return texts[1].text, [t.text for t in texts if any(is_inside(t, ring) for ring in rings)]

    line, ringed = verdict(solve(720))
    assert ("can win" in line, ringed) == (True, ["15", "20"])
    assert verdict(solve(72, mirrored=True))[1] == ["6"]
    assert verdict(solve(numbers=[2, 3, 4]))[1] == ["4"]
    for lost in (solve(12, [12]), list(positions(12, losing=True))[-1]):
        line, ringed = verdict(lost)
        assert ("loses" in line, ringed) == (True, [])


@pytest.mark.parametrize(
    "axis", [numpy.arange(3, 6), [3, 4, 5], pandas.Series([3, 4, 5]), pandas.RangeIndex(3, 6)]
)
def test_an_axis_of_a_family_may_be_any_run_of_integers(axis):
    assert list(table(shape=[numpy.array(3), axis])) == list(table(shape="3x3..5"))


def test_an_answer_has_what_is_needed_to_ask_again():
    first = solve(rows=[4, 4], moves=[numpy.array(9)], mirrored=True)
    assert (first.mirrored, first.start_rows, first.rows) == (True, [4, 4], [4, 1])
    again = solve(rows=first.start_rows, moves=first.moves, mirrored=first.mirrored)
    assert (again.rows, again.winning_moves) == (first.rows, first.winning_moves)


def test_results_and_errors_pickle():
    results = [solve(12, [4], values=True), next(positions(rows=[3, 2])), atlas()[0]]
    copies = pickle.loads(pickle.dumps(results))
    assert copies == results
    assert still_in_play(copies[0]) == "1, 2, 3 and 6"
    with pytest.raises(Undecided) as raised:
        solve(720720)
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (str(copy), copy.shape) == (str(raised.value), raised.value.shape)


def test_pandas_takes_tables_and_gives_numbers_back():
    frame = pandas.DataFrame(table(2, 100))
    assert sum(row.n in row.winning_moves for row in frame.itertuples()) == 86
    assert not any(column.startswith("_") for column in frame.columns)
    assert solve(frame.n.max(), numpy.array([10])).outcome == "loss"
    wide = pandas.DataFrame(table(shape=[3, range(1, 801)]))
    assert wide.n[799] == 4 * 3**799
    assert len(pandas.DataFrame(positions(720, losing=True))) == 80
    assert 720 in list(pandas.DataFrame(atlas()).n)


def test_dask_shares_a_family_out_on_loopback(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "python/tests/loopback_only"))
    example = [sys.executable, str(ROOT / "python/examples/dask_family.py")]
    output = subprocess.run(example, stdout=subprocess.PIPE, text=True, check=True, timeout=300)
    assert output.stdout.splitlines() == [
        f"{row.shape[0]}\t{row.shape[1]}\t{row.winning_exponents}"
        for row in table(shape="4..8x1..24")
    ]


def test_the_stubs_match_the_compiled_module(tmp_path):
    stubtest = [sys.executable, "-m", "mypy.stubtest", "divisor_nim._native"]
    subprocess.run(stubtest, cwd=tmp_path, check=True)


def test_the_documented_examples_hold():
    guide = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
    for results in (guide, doctest.testmod(divisor_nim)):
        assert results.attempted > 0
        assert results.failed == 0
