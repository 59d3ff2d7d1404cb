"""Measures `eggfold opt` on a portable artifact whose weights are all scaled by folding, beside copying that file.

    python benches/large_weights.py target/release/eggfold FOLDER [--gigabytes 4]

FOLDER needs room for four times the artifact. Times are the best of three runs that take turns.
"""

import argparse
import json
import random
import shutil
import subprocess
import tempfile
import time
from array import array
from pathlib import Path
from typing import TextIO

from scaling import measure

WIDTH = 4096
ROW, MATRIX = f"tensor<1x{WIDTH}xf32>", f"tensor<{WIDTH}x{WIDTH}xf32>"
MATRIX_BYTES = 4 * WIDTH * WIDTH


def random_row(dice: random.Random) -> str:
    return array("f", (dice.uniform(0.5, 1.5) for _ in range(WIDTH))).tobytes().hex()


def write_layers(file: TextIO, count: int) -> None:
    dice = random.Random(1)
    file.write(f"func.func @main(%y0: {ROW}) -> {ROW} {{\n")
    for i in range(count):
        file.write(
            f'  %w{i} = stablehlo.constant dense<"0x{random_row(dice) * WIDTH}"> : {MATRIX}\n'
            f'  %c{i} = stablehlo.constant dense<"0x{random_row(dice)}"> : {ROW}\n'
            f"  %p{i} = stablehlo.dot_general %y{i}, %w{i}, contracting_dims = [1] x [0] : ({ROW}, {MATRIX}) -> {ROW}\n"
            f"  %s{i} = stablehlo.multiply %p{i}, %c{i} : {ROW}\n"
            f"  %y{i + 1} = stablehlo.tanh %s{i} : {ROW}\n"
        )
    file.write(f"  return %y{count} : {ROW}\n}}\n")


def seconds_to_copy(source: Path, target: Path) -> float:
    start = time.perf_counter()
    shutil.copyfile(source, target)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("eggfold")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--gigabytes", type=float, default=4)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=args.folder) as folder:
        text, artifact, output = (Path(folder, name) for name in ("model.mlir", "model.mlirbc", "output.mlirbc"))
        layers, report = round(args.gigabytes * 2**30 / MATRIX_BYTES), Path(folder, "report.json")
        with text.open("w") as file:
            write_layers(file, layers)
        subprocess.run([args.eggfold, "fmt", text, "--emit", "portable", "-o", artifact], check=True)
        text.unlink()
        command = [args.eggfold, "opt", "--math", "relaxed", str(artifact), "-o", str(output), "--report", str(report)]
        copies, runs = [], []
        for _ in range(3):
            copies.append(seconds_to_copy(artifact, output))
            output.unlink()
            runs.append(measure(command))
            output.unlink()
        if json.loads(report.read_text())["after"]["ops"] != 2 * layers:
            raise SystemExit("some scales were not folded")
        (seconds, megabytes), copy = min(runs), min(copies)
        size = artifact.stat().st_size / 2**30
        print(f"{size:.1f} GB: {seconds:.1f} s and {megabytes:.0f} MB; a copy {copy:.1f} s; {seconds / copy:.1f}x")


if __name__ == "__main__":
    main()
