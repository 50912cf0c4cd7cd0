"""Shares one solve among Dask's workers, through a folder that they all see.

python dask_solve.py 110880 work                        times two workers on this machine against one
python dask_solve.py 277200 work tcp://scheduler:8786   solves on a cluster
"""

import shutil
import sys
import time
from pathlib import Path

from dask.distributed import Client, LocalCluster

from divisor_nim import solve


def compare(n: int, folder: Path) -> None:
    start = time.process_time()
    plain = solve(n, fresh=True, threads=1)
    alone = time.process_time() - start
    print(f"plain: {alone:.1f} s of processor time")
    # Named, or the scheduler would listen on the network even with no dashboard.
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    for workers in (1, 2):
        work = folder / f"{n}-on-{workers}"
        work.mkdir(parents=True)
        cluster = LocalCluster(n_workers=workers, threads_per_worker=1, **loopback)
        with cluster, Client(cluster) as client:
            start, before = time.monotonic(), processor_time(client)
            if solve(n, fresh=True, checkpoint=work, client=client) != plain:
                sys.exit("The answers differ.")
            seconds, used = time.monotonic() - start, processor_time(client) - before
        print(f"{workers} at once: {seconds:.1f} s, {used / alone:.2f} times the processor time")
        shutil.rmtree(work)


def processor_time(client: Client) -> float:
    workers: dict[str, float] = client.run(time.process_time)
    return time.process_time() + sum(workers.values())


def main(n: str, folder: str, scheduler: str | None = None) -> None:
    if scheduler is None:
        return compare(int(n), Path(folder))
    with Client(scheduler) as client:
        print(solve(n, fresh=True, checkpoint=folder, client=client, memory="8G"))


if __name__ == "__main__":
    main(*sys.argv[1:])
