"""Times `eggfold.optimize` beside the library call that it wraps, text to text, on two 10 MB programs.

Install a release build first: `pip install .`. The two sides take turns, and each keeps its best time.
Exits with 1 if Python adds 10% or more.
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import eggfold

PROGRAM_BYTES = 10_000_000
GOAL = 0.10


def dense_layers(width: int, weights: Callable[[str], str]) -> str:
    """As many layers as fill the program. `weights` spells the op that makes a matrix of a type."""
    row, matrix = f"tensor<1x{width}xf32>", f"tensor<{width}x{width}xf32>"
    layers: list[str] = []
    length = 0
    while length < PROGRAM_BYTES:
        n = len(layers)
        layers.append(
            f"  %w{n} = {weights(matrix)}\n"
            f"  %y{n} = stablehlo.dot_general %x{n}, %w{n}, contracting_dims = [1] x [0]"
            f" : ({row}, {matrix}) -> {row}\n"
            f"  %z{n} = stablehlo.convert %y{n} : {row}\n"
            f"  %x{n + 1} = stablehlo.tanh %z{n} : {row}\n"
        )
        length += len(layers[-1])
    header = f"func.func @main(%x0: {row}, %w: {matrix}) -> {row} {{\n"
    return f"{header}{''.join(layers)}  return %x{len(layers)} : {row}\n}}\n"


def programs() -> dict[str, str]:
    """The two extremes. The library only copies weights, so there a second copy would show most."""
    generator = random.Random(0)

    def constant(matrix: str) -> str:
        return f'stablehlo.constant dense<"0x{generator.randbytes(4 * 256 * 256).hex().upper()}"> : {matrix}'

    return {
        "weights": dense_layers(256, constant),
        "ops": dense_layers(256, lambda matrix: f"stablehlo.abs %w : {matrix}"),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=50)
    turns = parser.parse_args().turns
    command = ["cargo", "bench", "--quiet", "--bench", "library_call", "--", "--serve"]
    root, overheads = Path(__file__).parents[1], []
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as library,
    ):
        assert library.stdin and library.stdout
        print(f"{'program':10}{'MB':>6}{'Rust ms':>10}{'Python ms':>11}{'overhead':>10}")
        for name, text in programs().items():
            (path := Path(folder, name)).write_text(text)
            rust = python = float("inf")
            for _ in range(turns):
                print(path, file=library.stdin, flush=True)
                rust = min(rust, float(library.stdout.readline()))
                start = time.perf_counter()
                result = eggfold.optimize(text)
                python = min(python, time.perf_counter() - start)
                del result
            overheads.append(python / rust - 1)
            print(f"{name:10}{len(text) / 1e6:6.1f}{rust * 1e3:10.2f}{python * 1e3:11.2f}{overheads[-1]:+10.1%}")
    return int(max(overheads) >= GOAL)


if __name__ == "__main__":
    sys.exit(main())
