"""Each call here would run past pytest's timeout if it were left to finish."""

import signal
import subprocess
import sys
import threading

import pytest

from divisor_nim import Undecided, positions, solve, table

LONG = {"shape": [3, 80_000], "threads": 1, "memory": "2G"}
CALLS = [
    lambda **limit: solve(**LONG, fresh=True, **limit),  # type: ignore[arg-type]
    lambda **limit: list(positions(**LONG, losing=True, **limit)),  # type: ignore[arg-type]
    lambda **limit: list(table(**LONG, fresh=True, **limit)),  # type: ignore[arg-type]
]


@pytest.mark.parametrize("call", CALLS)
def test_other_threads_run_and_ctrl_c_stops_it(call):
    # The timer's thread can press Ctrl-C only if the call has released the GIL.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        call()
    signal.signal(signal.SIGINT, previous)
    assert solve(720, fresh=True).winning_moves == [15, 20]


@pytest.mark.parametrize("call", [CALLS[0], CALLS[2]])
def test_the_time_limit_stops_it(call):
    with pytest.raises(Undecided, match="time ran out"):
        call(time=0.2)


def test_python_can_shut_down_while_a_daemon_thread_solves():
    script = f"""
import threading, time, divisor_nim

class SlowToGo:
    def __del__(self, sleep=time.sleep):
        sleep(0.5)

# It is deleted during the shutdown, which then lasts until the solve has looked for Ctrl-C.
divisor_nim.slow = SlowToGo()
threading.Thread(target=divisor_nim.solve, kwargs=dict({LONG}, fresh=True), daemon=True).start()
# The shutdown must begin before the first look, which comes after 50 ms.
time.sleep(0.02)
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert (ended.returncode, ended.stderr) == (0, b"")
