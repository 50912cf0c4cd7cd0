"""Run by test_shared.py in a process of its own: one solve on Dask workers that come and go."""

import os
import signal
import sys
import threading
import time
from pathlib import Path

from dask.distributed import Client, LocalCluster

from divisor_nim import Undecided, solve

LOOPBACK = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
BOARD = 55440


def parts(folder):
    return len(list(folder.glob("part-*")))


def wait_for(folder, count):
    while parts(folder) < count:
        time.sleep(0.005)


def main(folder):
    with LocalCluster(n_workers=2, threads_per_worker=1, **LOOPBACK) as cluster:
        # The first run ends when its client is closed under it.
        client = Client(cluster)
        threading.Thread(target=lambda: (wait_for(folder, 18), client.close())).start()
        try:
            solve(BOARD, fresh=True, checkpoint=folder, client=client)
        except Exception:  # noqa: BLE001 (which one depends on what Dask was doing)
            print("stopped")
        indexes = [folder / f"part-{number:06}.checkpoint" for number in (5, 7, 9)]
        first = {path: path.stat().st_mtime_ns for path in indexes}

        with Client(cluster) as client:
            victim, more = next(iter(client.run(os.getpid).values())), parts(folder) + 6

            def kill():
                wait_for(folder, more)
                os.kill(victim, signal.SIGKILL)
                print("killed")

            threading.Thread(target=kill).start()
            shared, stored = (
                solve(BOARD, fresh=True, checkpoint=folder, client=client),
                solve(BOARD),
            )
            print("equal:", {**vars(shared), "method": "atlas"} == vars(stored))
            print("kept:", all(path.stat().st_mtime_ns == then for path, then in first.items()))
            sizes = [path.stat().st_size for path in folder.glob("part-*[02468].checkpoint")]
            print("deleted:", sum(size < 100 for size in sizes) > len(sizes) / 2)
            print("stored:", solve(720, checkpoint=folder / "unused", client=client).method)
            try:
                solve(110880, fresh=True, checkpoint=folder / "long", client=client, time=0.01)
            except Undecided:
                print("out of time")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
