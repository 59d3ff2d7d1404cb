"""Random operands, and the text of a program that applies one op to them."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import ml_dtypes
import numpy as np
from comparison import Tolerance, dense, tensor_type

from .element_types import BOOL, F64, I64, INTEGERS

T = TypeVar("T")

EXACT = Tolerance()


@dataclass(frozen=True)
class Instance:
    program: str
    tolerance: Tolerance = EXACT
    # The results, if they are not to come from the reference interpreter.
    expected: Sequence[np.ndarray] | None = None


@dataclass(frozen=True)
class Draw:
    """Random values. Most tensors are tiny, some are empty, of rank 0, or splats."""

    rng: random.Random

    def chance(self, probability: float = 0.5) -> bool:
        return self.rng.random() < probability

    def integer(self, least: int, greatest: int) -> int:
        return self.rng.randint(least, greatest)

    def integers(self, count: int, least: int, greatest: int) -> list[int]:
        return [self.integer(least, greatest) for _ in range(count)]

    def one(self, choices: Sequence[T]) -> T:
        return self.rng.choice(choices)

    def axes(self, rank: int, count: int | None = None) -> list[int]:
        """Distinct axes in any order."""
        return self.rng.sample(range(rank), self.integer(0, rank) if count is None else count)

    def shape(self, least_rank: int = 0, greatest_rank: int = 3, may_be_empty: bool = True) -> list[int]:
        rank = self.integer(least_rank, greatest_rank)
        return [0 if may_be_empty and self.chance(0.02) else self.integer(1, 4) for _ in range(rank)]

    def fill(self, shape: Sequence[int], dtype: np.dtype, element: Callable[[], complex]) -> np.ndarray:
        def whole() -> complex:
            return complex(element(), element()) if dtype.kind == "c" else element()

        count = math.prod(shape)
        values = [whole()] * count if self.chance(0.1) else [whole() for _ in range(count)]
        wide = dtype if dtype.kind in "biuc" else I64 if dtype in INTEGERS else F64
        return np.array(values, wide).astype(dtype).reshape(shape)

    def tensor(self, shape: Sequence[int], dtype: np.dtype) -> np.ndarray:
        """Ordinary values, values of any magnitude, and edge cases."""
        if dtype == BOOL:
            return self.fill(shape, dtype, self.chance)
        if dtype in INTEGERS:
            least, greatest = int(ml_dtypes.iinfo(dtype).min), int(ml_dtypes.iinfo(dtype).max)
            ranges = [(least, least), (greatest, greatest), (least, greatest), (-2, 2), (-9, 70)]
            return self.fill(shape, dtype, lambda: min(max(self.integer(*self.one(ranges)), least), greatest))
        info = ml_dtypes.finfo(dtype)
        limits = map(float, [info.max, info.tiny, info.smallest_subnormal])
        edges = [0, 0, 0.5, 1, 1.5, 2, 2.5, *limits, math.inf, math.nan]

        def element() -> float:
            anywhere = 2 ** self.rng.uniform(info.minexp, info.maxexp - 1)
            ordinary = [self.rng.random(), 10 * self.rng.random()]
            return self.one([1, -1]) * self.one([self.one(edges), anywhere, *ordinary])

        return self.fill(shape, dtype, element)

    def between(self, shape: Sequence[int], dtype: np.dtype, low: float, high: float) -> np.ndarray:
        return self.fill(shape, dtype, lambda: self.rng.uniform(low, high))

    def whole(self, shape: Sequence[int], dtype: np.dtype, least: int = -2, greatest: int = 2) -> np.ndarray:
        """Small whole numbers, whose sums are exact in any order."""
        least = max(least, 0) if dtype == BOOL or dtype.name.startswith("uint") else least
        return self.fill(shape, dtype, lambda: self.integer(least, greatest))


Maker = Callable[[Draw, str], Instance]


def type_of(array: np.ndarray) -> str:
    return tensor_type(array.shape, array.dtype)


def array(values: Sequence[int]) -> str:
    return f"array<i64: {', '.join(map(str, values))}>" if values else "array<i64>"


def record(kind: str, **fields: object) -> str:
    return f"#stablehlo.{kind}<{', '.join(f'{name} = {value}' for name, value in fields.items())}>"


def region(arguments: Sequence[str], lines: Sequence[str], results: Sequence[tuple[str, str]]) -> str:
    """The arguments are `%a0` and so on. `results` are names with their types."""
    formals = ", ".join(f"%a{index}: {argument}" for index, argument in enumerate(arguments))
    names, types = (", ".join(column) for column in zip(*results))
    return "\n    ".join([f"{{\n  ^bb0({formals}):", *lines, f"stablehlo.return {names} : {types}\n  }}"])


def program(
    op: str,
    operands: Sequence[np.ndarray],
    results: Sequence[str],
    regions: Sequence[str] = (),
    **attributes: object,
) -> str:
    """`@main` applies the op to constants. Integers become `i64` attributes, and lists of them arrays."""

    def spelled(value: object) -> object:
        if isinstance(value, bool):
            return str(value).lower()
        return array(value) if isinstance(value, list) else value

    name = op if "." in op else f"stablehlo.{op}"
    names = ", ".join(f"%x{index}" for index in range(len(operands)))
    entries = ", ".join(f"{key} = {spelled(value)}" for key, value in attributes.items())
    types = ", ".join(results)
    return "\n".join(
        [
            f"func.func @main() -> ({types}) {{",
            *(f"  %x{index} = stablehlo.constant {dense(operand)}" for index, operand in enumerate(operands)),
            f'  %r:{len(results)} = "{name}"({names})'
            + (f" ({', '.join(regions)})" if regions else "")
            + (f" {{{entries}}}" if entries else "")
            + f" : ({', '.join(map(type_of, operands))}) -> ({types})",
            f"  return {', '.join(f'%r#{index}' for index in range(len(results)))} : {types}",
            "}",
        ]
    )
