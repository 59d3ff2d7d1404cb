"""Times eggfold's kernels beside NumPy's on the workloads of benches/kernels.rs.

Both sides allocate their results and may use every core. They take turns, and each keeps its best time.
Exits with 1 unless the geometric mean of the speed-ups is at least 2 and none is under 0.7.
"""

import argparse
import json
import math
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

SIDES = [32, 256, 1024, 4096]
GOAL_MEAN = 2.0
GOAL_LEAST = 0.7


def scattered(shape: tuple[int, ...], multiplier: int) -> np.ndarray:
    bits = np.arange(math.prod(shape), dtype=np.uint32) * np.uint32(multiplier)
    return (bits.view(np.int32).astype(np.float32) / np.float32(1 << 29)).reshape(shape)


def workloads(side: int) -> dict[str, Callable[[], object]]:
    a, b = scattered((side, side), 0x9E3779B1), scattered((side, side), 0x85EBCA6B)
    row, zero = scattered((side,), 0xC2B2AE35), np.float32(0)
    rows = np.broadcast_to(row, a.shape)
    return {
        "chain": lambda: np.maximum(a * b + a, zero),
        "exp": lambda: np.exp(a),
        "tanh": lambda: np.tanh(a),
        "convert-f16": lambda: a.astype(np.float16),
        "convert-i32": lambda: a.astype(np.int32),
        "transpose": lambda: np.ascontiguousarray(a.T),
        "broadcast": lambda: np.ascontiguousarray(rows),
        "multiply-row": lambda: a * row,
        "sum-all": lambda: np.add.reduce(a, None),
        "sum-rows": lambda: np.add.reduce(a, 1),
        "sum-columns": lambda: np.add.reduce(a, 0),
        "matmul": lambda: a @ b,
    }


def best_nanoseconds(workload: Callable[[], object]) -> float:
    start, best, calls, batches = time.perf_counter(), math.inf, 1, 0
    while batches < 2 or time.perf_counter() - start < 0.06:
        batch = time.perf_counter()
        for _ in range(calls):
            workload()
        elapsed = time.perf_counter() - batch
        if elapsed < 1e-3:
            calls *= 2
        else:
            best, batches = min(best, elapsed / calls), batches + 1
    return best * 1e9


def build() -> str:
    command = ["cargo", "bench", "--bench", "kernels", "--no-run", "--message-format=json"]
    output = subprocess.check_output(command, cwd=Path(__file__).parent.parent, text=True)
    messages = map(json.loads, output.splitlines())
    return next(str(m["executable"]) for m in messages if m.get("executable") and m["target"]["name"] == "kernels")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--binary", help="a build of benches/kernels.rs, instead of building it")
    args = parser.parse_args()
    binary = args.binary or build()

    ours: dict[tuple[str, int], float] = {}
    theirs: dict[tuple[str, int], float] = {}
    for _ in range(args.rounds):
        for side in SIDES:
            for line in subprocess.check_output([binary, str(side)], text=True).splitlines():
                name, _, nanoseconds = line.split()
                ours[name, side] = min(ours.get((name, side), math.inf), float(nanoseconds))
            for name, workload in workloads(side).items():
                theirs[name, side] = min(theirs.get((name, side), math.inf), best_nanoseconds(workload))
            # The BLAS library's threads spin for a while after their work.
            time.sleep(0.3)

    ratios = {key: theirs[key] / ours[key] for key in ours}
    print("| Workload | " + " | ".join(f"{side} x {side}" for side in SIDES) + " |")
    print("|---" * (len(SIDES) + 1) + "|")
    for name in workloads(1):
        cells = (f"{ratios[name, side]:.1f}x ({ours[name, side] / 1e3:,.1f} µs)" for side in SIDES)
        print(f"| {name} | {' | '.join(cells)} |")
    mean, least = statistics.geometric_mean(ratios.values()), min(ratios.values())
    print(f"\nNumPy {np.__version__}: geometric mean {mean:.2f}x, least {least:.2f}x")
    sys.exit(mean < GOAL_MEAN or least < GOAL_LEAST)


if __name__ == "__main__":
    main()
