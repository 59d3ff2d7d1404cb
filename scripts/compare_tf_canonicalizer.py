"""Counts the ops that eggfold and TensorFlow's canonicalizer leave in each function of some MLIR tests.

FOLDER holds tests such as TensorFlow's canonicalize.mlir and constant-fold.mlir. Each function is optimized
on its own, with those that it names, at `--math fast`. Constants and terminators do not count. A function
that eggfold refuses, or whose output TensorFlow refuses, counts as worse. Needs TensorFlow.
"""

import argparse
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"

import tensorflow as tf

UNCOUNTED = {"tf.Const", "tf.Yield", "tf_device.return", "tf_executor.yield", "tf_executor.fetch"}


def functions(text: str) -> dict[str, str]:
    """Each function's text by name. It runs up to the next function."""
    code = re.sub(r"^\s*//.*\n", "", text, flags=re.MULTILINE)
    parts = re.split(r"^\s*(?=func\.func )", code, flags=re.MULTILINE)
    return {match[1]: part for part in parts if (match := re.match(r"func\.func (?:private )?@(\w+)", part))}


def programs(path: Path) -> Iterator[tuple[str, str]]:
    for chunk in path.read_text().split("// -----"):
        texts = functions(chunk)
        for name, text in texts.items():
            named = sorted({other for other in re.findall(r"@(\w+)", text) if other in texts} - {name})
            if not text.startswith("func.func private"):
                yield name, "\n".join([text, *(texts[other] for other in named)])


def count(text: str, name: str, pipeline: str) -> int:
    printed = functions(tf.mlir.experimental.run_pass_pipeline(text, pipeline))[name]
    return sum(op not in UNCOUNTED for op in re.findall(r'"(tf\w*\.[\w.]+)"\(', printed))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--eggfold", default="target/release/eggfold")
    parser.add_argument("--goal", type=float, default=0.95, help="the share that must be no worse")
    args = parser.parse_args()
    fewer = same = total = 0
    for path in sorted(args.folder.glob("*.mlir")):
        for name, text in programs(path):
            try:
                theirs, total = count(text, name, "canonicalize"), total + 1
            except tf.errors.OpError:
                print(f"{name}: left out, since TensorFlow refuses it")
                continue
            command = [args.eggfold, "opt", "--math", "fast", "-"]
            run = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
            if run.returncode:
                print(f"{name}: refused: {run.stderr.splitlines()[0]}")
                continue
            try:
                ours = count(run.stdout, name, "")
            except tf.errors.OpError as error:
                print(f"{name}: TensorFlow refuses the output: {error.message.splitlines()[0]}")
                continue
            fewer, same = fewer + (ours < theirs), same + (ours == theirs)
            if ours > theirs:
                print(f"{name}: {ours} ops, against {theirs}")
    print(f"{fewer + same} of {total} functions are no worse, and {fewer} of those have fewer ops")
    return int(fewer + same < args.goal * total or total == 0)


if __name__ == "__main__":
    sys.exit(main())
