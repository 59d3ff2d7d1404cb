"""Times each feature through the command and through Python, and prints a Markdown table.

    python benches/features.py target/release/eggfold INPUT...

An INPUT is a StableHLO program as text, a GraphDef or a SavedModel. Each time is the best of three, from file to file.
The command's includes starting the process and reading the rules. `eggfold` must be installed in this Python.
"""

import argparse
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from peers import best_seconds, header, row

import eggfold

Feature = tuple[str, list[Any], Callable[[], object]]
"""Its name, the command's arguments, and the same in Python."""


def optimizing(name: str, source: Path, target: Path, *flags: str, **options: Any) -> Feature:
    def call() -> None:
        eggfold.optimize(source, math="relaxed", **options).save(target)

    return name, ["opt", "--math", "relaxed", source, "-o", target, *flags], call


def between_formats(source: Path, folder: Path, formats: dict[str, str]) -> Iterator[Feature]:
    for name, suffix in formats.items():
        written = folder / f"{name}{suffix}"
        yield optimizing(f"to {name}", source, written, "--emit", name, emit=name)
        if written.exists():
            yield optimizing(f"that again, as {name}", written, folder / f"again{suffix}")


def features(source: Path, folder: Path) -> Iterator[Feature]:
    output = folder / f"output{source.suffix}"
    yield optimizing("opt", source, output)
    yield (
        "verify",
        ["verify", "--math", "relaxed", source, output],
        partial(eggfold.verify, source, output, math="relaxed"),
    )
    if source.is_dir():
        yield optimizing("--freeze", source, folder / "frozen", "--freeze", freeze=True)
    elif source.suffix == ".pb":
        yield from between_formats(source, folder, {"pbtxt": ".pbtxt", "text": ".mlir"})
    else:
        yield from between_formats(source, folder, {"bytecode": ".mlirbc", "portable": ".mlirbc"})
        yield optimizing("--outline all", source, folder / "outlined.mlir", "--outline", "all", outline="all")
        yield optimizing("--effort high", source, folder / "high.mlir", "--effort", "high", effort="high")
    yield "graph", ["graph", source, "-o", folder / "graph.dot"], partial(eggfold.graph, source)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("eggfold")
    parser.add_argument("inputs", nargs="+", type=Path)
    args = parser.parse_args()
    header("Input", "Feature", "Command", "Python")
    for source in args.inputs:
        with tempfile.TemporaryDirectory() as folder:
            for name, words, call in features(source, Path(folder)):
                command = partial(subprocess.run, [args.eggfold, *words], capture_output=True, check=True)
                try:
                    times = best_seconds([command, call], rounds=3)
                except subprocess.CalledProcessError as error:
                    row(source.name, name, error.stderr.decode().partition("\n")[0], "")
                else:
                    row(source.name, name, *(f"{seconds * 1e3:,.0f} ms" for seconds in times))


if __name__ == "__main__":
    main()
