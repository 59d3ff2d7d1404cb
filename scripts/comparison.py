"""What the scripts that compare eggfold's kernels with a framework's have in common.

A script makes random `Case`s and runs them in its framework. This module writes them to a file and hands
that to the test in tests/suite/recorded.rs, which runs each case in eggfold and compares the results.
With --record, a sample becomes the fixture that the same test replays in `cargo test`.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parent.parent


@dataclass(frozen=True)
class Tolerance:
    """How far a float may be from the expected one. Any NaN matches any other. Integers must be equal."""

    # In the last place of the expected value, or of a complex number's larger part.
    ulps: float = 0
    # Allowed on top, for sums whose order is open.
    absolute: float = 0
    # Whether -0.0 matches 0.0. It does anyway if some error is allowed.
    any_zero: bool = False
    # Whether eggfold may leave the op unevaluated, because its result on these values is not defined.
    may_decline: bool = False


@dataclass(frozen=True)
class Case:
    """One instance of an op."""

    op: str
    # MLIR functions. `@main` takes no arguments.
    program: str
    # What `@main` returns, each as `dense<...> : tensor<...>`. None if the framework fails, as eggfold then must.
    expected: Sequence[str] | None
    tolerance: Tolerance = Tolerance()

    def text(self) -> str:
        words = [self.op]
        if self.tolerance.ulps:
            words.append(f"ulps={self.tolerance.ulps:g}")
        if self.tolerance.absolute:
            words.append(f"absolute={self.tolerance.absolute:g}")
        flags = {
            "any-zero": self.tolerance.any_zero,
            "may-decline": self.tolerance.may_decline,
            "fails": self.expected is None,
        }
        words += [flag for flag, is_set in flags.items() if is_set]
        lines = [f"// ----- {' '.join(words)}", self.program.strip()]
        if self.expected is not None:
            types = ", ".join(value.rpartition(" : ")[2] for value in self.expected)
            names = [f"%{index}" for index in range(len(self.expected))]
            lines.append(f"func.func @expected() -> ({types}) {{")
            lines += [f"  {name} = arith.constant {value}" for name, value in zip(names, self.expected)]
            lines += [f"  return {', '.join(names)} : {types}", "}"]
        return "\n".join(lines) + "\n"


def element_type(dtype: np.dtype) -> str:
    """MLIR's name for a type of NumPy or ml_dtypes."""
    named = {"bool": "i1", "complex64": "complex<f32>", "complex128": "complex<f64>", "object": "!tf_type.string"}
    if dtype.name in named:
        return named[dtype.name]
    width, _, layout = dtype.name.partition("_")
    return width.replace("float", "f").replace("int", "i") + layout.upper()


def tensor_type(shape: Sequence[int], dtype: np.dtype) -> str:
    return f"tensor<{''.join(f'{size}x' for size in shape)}{element_type(dtype)}>"


def dense(array: np.ndarray) -> str:
    """An array as an attribute, with every bit kept. Strings are `bytes` in an array of objects."""
    array = np.asarray(array)
    if array.size == 0:
        contents = ""
    elif array.dtype.kind in "bO":
        contents = nested(array.tolist())
    else:
        contents = f'"0x{array.tobytes().hex().upper()}"'
    return f"dense<{contents}> : {tensor_type(array.shape, array.dtype)}"


def nested(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(nested, value))}]"
    if isinstance(value, bytes):
        return '"' + "".join(f"\\{byte:02X}" for byte in value) + '"'
    return str(value).lower()


def sample(cases: Iterable[Case], per_op: int) -> list[Case]:
    """The first cases of each op that are short enough to keep in the repository."""
    taken: Counter[str] = Counter()
    kept = []
    for case in cases:
        if taken[case.op] < per_op and len(case.text()) < 3000:
            taken[case.op] += 1
            kept.append(case)
    return sorted(kept, key=lambda case: case.op)


def main(dialect: str, description: str | None, generate: Callable[[int, int, list[str]], Iterable[Case]]) -> None:
    """Runs a comparison script. `generate` takes a count, a seed and the ops to keep to, if any."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--count", type=int, default=20_000, help="the number of instances")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--op", action="append", default=[], help="compare only this op; may be repeated")
    parser.add_argument("--keep", type=Path, help="write the cases to this file, to replay with EGGFOLD_CASES")
    parser.add_argument("--record", type=int, metavar="N", help="if all agree, make N cases of each op the fixture")
    args = parser.parse_args()

    cases = list(generate(args.count, args.seed, args.op))
    with tempfile.TemporaryDirectory() as directory:
        path = (args.keep or Path(directory, "cases.mlir")).resolve()
        path.write_text("".join(case.text() for case in cases))
        command = ["cargo", "test", "--quiet", "--test", "suite", "recorded::", "--", "--nocapture"]
        status = subprocess.call(command, cwd=ROOT, env=os.environ | {"EGGFOLD_CASES": str(path)})
    if status == 0 and args.record:
        header = f"// Written by scripts/{Path(sys.argv[0]).name} --record {args.record}.\n"
        fixture = ROOT / "tests" / "fixtures" / "recorded" / f"{dialect}.mlir"
        fixture.parent.mkdir(exist_ok=True)
        fixture.write_text(header + "".join(case.text() for case in sample(cases, args.record)))
    sys.exit(status)
