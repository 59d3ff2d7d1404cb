"""Compares eggfold's mesh and layout parsers with `tf.experimental.dtensor`.

Generates strings, valid and not, records what TensorFlow makes of each in tests/fixtures/dtensor.tsv,
and runs the test that replays that file. Needs TensorFlow.

The strings avoid the departures listed in docs/placement.md: every size is a plain number or no number at all.
"""

import argparse
import random
import re
import subprocess
import sys
from pathlib import Path

from tensorflow.experimental import dtensor

ROOT = Path(__file__).parent.parent


def mostly(rng: random.Random, usual: str, *others: str) -> str:
    return usual if rng.random() < 0.92 else rng.choice(others)


def numbers(count: int) -> str:
    return ",".join(map(str, range(count)))


def make_mesh(rng: random.Random) -> str:
    if rng.random() < 0.1:
        return rng.choice(["empty_mesh", "", "/device:CPU:0", "/job:a/task:0/device:GPU:1", "a:b:c:d:e:f", "m|x=2"])
    sizes = [rng.choice([1, 1, 2, 2, 3]) for _ in range(rng.choice([0, 1, 1, 1, 2, 2, 2, 2]))]
    dimensions = ",".join(
        f"{mostly(rng, name, 'x', 'any', 'match', 'unsharded', '')}={mostly(rng, str(size), '0', '2', 'n')}"
        for name, size in zip("xy", sizes)
    )
    head = f"{rng.choice(['', 'm'])}|{dimensions}|"
    if rng.random() < 0.4:
        return head + mostly(rng, rng.choice(["*CPU", "*GPU", "*TPU"]), "CPU", "*", "**CPU", "a*CPU", "*CPU:0")
    count = sizes[0] * sizes[-1] if len(sizes) == 2 else sum(sizes)
    local = rng.choice([count, count, 0, 1, 2])
    devices = ",".join(
        mostly(rng, f"/job:a/task:0/cpu:{index}", "/job:a/task:0/gpu:0", "/cpu:0", "CPU:0", "/job:a/task:1/device:CPU")
        for index in range(local)
    )
    global_ids = mostly(rng, numbers(count), "", numbers(count + 1), "0,a", "1,1")
    tail = mostly(rng, rng.choice(["", "", "|", "|use_xla_spmd", "||use_xla_spmd"]), "||foo", "|||", "||")
    return f"{head}{global_ids}|{mostly(rng, numbers(local), '', '7')}|{devices}{tail}"


def make_layout(rng: random.Random) -> str:
    if rng.random() < 0.01:
        return "empty_layout"
    names = rng.sample(["x", "y", "unsharded", "unsharded", "any", "any", "match"], rng.randrange(4))
    specs = "".join(mostly(rng, f"{name},", "z,", "*,", ",", "scalar,", "x,", "match,", name) for name in names)
    prefix = mostly(rng, rng.choice(["sharding_specs:", "sharding_specs:", "parted:"]), "maximal:true,", "tiled:")
    mesh = rng.choice([make_mesh(rng), "|x=2,y=1|*CPU"])
    if rng.random() < 0.05:
        prefix, mesh = "maximal:", "/job:a/task:0/device:CPU:0"
    return f"{prefix}{specs}{mostly(rng, ' ', '', '  ')}{mostly(rng, 'mesh:', '')}{mesh}"


def describe_mesh(text: str) -> str:
    """Describes a mesh from TensorFlow's own printing of it, which always spells the lists out."""
    name, dimensions, ids, local_ids, devices, *rest = text.split("|") if "|" in text else [""] * 5
    lists = " ".join(str([int(number) for number in re.findall(r"\d+", field)]) for field in (ids, local_ids))
    return f"{name} {dimensions} {lists} {devices.count('/job:')} {str('use_xla_spmd' in rest).lower()}"


def describe(kind: str, text: str) -> str:
    try:
        if kind == "mesh":
            return describe_mesh(dtensor.Mesh.from_string(text).to_string())
        layout = dtensor.Layout.from_string(text)
    except ValueError:
        return "invalid"
    return f"{''.join(f'{spec},' for spec in layout.sharding_specs)} {describe_mesh(layout.mesh.to_string())}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=0)
    rng = random.Random(parser.parse_args().seed)
    rows: dict[tuple[str, str], str] = {}
    while len(rows) < 1000:
        kind, text = ("mesh", make_mesh(rng)) if len(rows) < 500 else ("layout", make_layout(rng))
        rows[kind, text] = describe(kind, text)
    lines = [f"{kind}\t{text}\t{verdict}\n" for (kind, text), verdict in rows.items()]
    (ROOT / "tests/fixtures/dtensor.tsv").write_text("".join(lines))
    print(f"TensorFlow accepts {sum(verdict != 'invalid' for verdict in rows.values())} of {len(rows)} strings")
    return subprocess.run(["cargo", "test", "--test", "suite", "agree_with_tensorflow"], cwd=ROOT).returncode


if __name__ == "__main__":
    sys.exit(main())
