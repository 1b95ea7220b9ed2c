"""Times Icepool on the workload named. It runs once, because Icepool keeps what it has computed."""

import sys
from time import perf_counter

from icepool import Die, Pool, d

from peer_summary import report, table


def successes():
    die = Die({0: 7, 1: 3})
    for _ in range(5):
        die = Die([0, 1, die + 1], times=[7, 2, 1])
    return 100 @ die


WORKLOADS = {
    "100d6": lambda: 100 @ d(6),
    "mixed-sum": lambda: 50 @ d(4) + 50 @ d(6) + 50 @ d(8) + 50 @ d(10) + 50 @ d(12) + 50 @ d(20),
    "custom-dice": lambda: 200 @ Die([0, 0, 1, 1, 2, 5, 9]),
    "successes": successes,
    "random-count": lambda: (10 @ d(10)) @ d(10),
    "product": lambda: d(100) * d(100) * d(100),
    "keep-10": lambda: d(10).highest(20, 10),
    "keep-50": lambda: d(20).highest(100, 50),
    "explode-keep": lambda: d(10).explode(depth=5).highest(10, 5),
    "mixed-keep": lambda: Pool([d(6), d(8), d(10), d(12)] * 5).highest(5).sum(),
    "two-keeps": lambda: d(20).highest(40, 30) + d(12).highest(40, 30),
}

start = perf_counter()
answer = WORKLOADS[sys.argv[1]]()
report(perf_counter() - start, table(answer.items()))
