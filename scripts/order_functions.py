"""Writes `src/build/function-order.txt`: the command's functions that optimizing runs, the most common first.

The linker puts them side by side, so a short run maps and misses fewer pages. The names hold hashes of the compiler,
the dependencies and the crate's version, so run this again when one of those changes. It needs valgrind.

    cargo build --release && python scripts/order_functions.py target/release/eggfold
"""

import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ("examples", "rewrites", "tests/cases", "tests/traps")


def functions_run(command: str, program: Path) -> set[str]:
    with tempfile.NamedTemporaryFile("r") as profile:
        valgrind = ["valgrind", "--quiet", "--tool=callgrind", "--demangle=no", f"--callgrind-out-file={profile.name}"]
        subprocess.run([*valgrind, command, "opt", "--math", "relaxed", program], stdout=subprocess.DEVNULL, check=True)
        return set(re.findall(r"^c?fn=\(\d+\) ([A-Za-z_][^'\s]*)", profile.read(), re.MULTILINE))


def main(command: str) -> None:
    programs = [program for folder in FOLDERS for program in sorted((ROOT / folder).rglob("*.mlir"))]
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda program: functions_run(command, program), programs))
    tf, others = Counter[str](), Counter[str]()
    for program, names in zip(programs, runs):
        (tf if '"tf.' in program.read_text() else others).update(names)

    def place(name: str) -> tuple[int, int, str]:
        """What both dialects use lies between what only one does, so that each has one stretch."""
        if not others[name]:
            return 0, tf[name], name
        return 1 if tf[name] else 2, -tf[name] - others[name], name

    compiler = subprocess.run(["rustc", "--version"], capture_output=True, text=True, check=True).stdout.strip()
    lines = [f"# {compiler}", "# Written by scripts/order_functions.py.", *sorted(tf.keys() | others.keys(), key=place)]
    (ROOT / "src/build/function-order.txt").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])
