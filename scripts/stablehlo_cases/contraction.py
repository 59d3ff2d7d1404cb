"""Products, convolutions and Fourier transforms."""

import math

import numpy as np
from comparison import Tolerance, dense, tensor_type

from .element_types import BOOL, COMPLEX, dtypes
from .elementwise import part_type
from .instance import Draw, Instance, Maker, program, record
from .structure import SUMMABLE, window

WIDER = dict(zip(dtypes("int8 uint8 float16 bfloat16 float32"), dtypes("int32 uint32 float32 float32 float64")))


def dot_general(draw: Draw, op: str) -> Instance:
    dtype = draw.one(SUMMABLE)
    # The interpreter stops on some empty operands.
    batch, summed, lhs_free, rhs_free = (draw.shape(0, rank, may_be_empty=False) for rank in (1, 2, 2, 1))
    if draw.chance(0.1):
        # Large enough for the matrix library.
        batch, summed, lhs_free, rhs_free = [], [draw.integer(8, 12)], [9], [draw.integer(8, 17)]

    def side(free: list[int]) -> tuple[np.ndarray, list[int], list[int], list[int]]:
        sizes = batch + summed + free
        axes = draw.axes(len(sizes), len(sizes))
        shape = [sizes[axes.index(axis)] for axis in range(len(sizes))]
        paired = len(batch) + len(summed)
        return (
            draw.whole(shape, dtype),
            axes[: len(batch)],
            axes[len(batch) : paired],
            [shape[axis] for axis in sorted(axes[paired:])],
        )

    lhs, lhs_batching, lhs_contracting, lhs_kept = side(lhs_free)
    rhs, rhs_batching, rhs_contracting, rhs_kept = side(rhs_free)
    numbers = record(
        "dot",
        lhs_batching_dimensions=lhs_batching,
        rhs_batching_dimensions=rhs_batching,
        lhs_contracting_dimensions=lhs_contracting,
        rhs_contracting_dimensions=rhs_contracting,
    )
    result = tensor_type(batch + lhs_kept + rhs_kept, draw.one([dtype, WIDER.get(dtype, dtype)]))
    return Instance(program(op, [lhs, rhs], [result], dot_dimension_numbers=numbers))


def convolution(draw: Draw, op: str) -> Instance:
    dtype, spatial = (
        draw.one([dtype for dtype in SUMMABLE if dtype != BOOL]),
        draw.shape(0, 2, may_be_empty=False),
    )
    geometry = window(draw, spatial)
    feature_groups, batch_groups = draw.one([(1, 1), (1, 1), (2, 1), (3, 1), (1, 2)])
    batch, features, outputs = draw.integers(3, 1, 2)
    outputs *= feature_groups * batch_groups

    def arranged(sizes: dict[str, int], spatial_sizes: list[int]) -> tuple[str, list[int]]:
        axes = [*sizes.items(), *((str(axis), size) for axis, size in enumerate(spatial_sizes))]
        draw.rng.shuffle(axes)
        return f"[{', '.join(name for name, _ in axes)}]", [size for _, size in axes]

    input_axes, input_shape = arranged({"b": batch * batch_groups, "f": features * feature_groups}, spatial)
    kernel_axes, kernel_shape = arranged({"i": features, "o": outputs}, geometry.sizes)
    output_axes, output_shape = arranged({"b": batch, "f": outputs}, geometry.placements)
    reversal = ", ".join(str(draw.chance(0.3)).lower() for _ in spatial)
    attributes: dict[str, object] = {
        "dimension_numbers": f"#stablehlo.conv<{input_axes}x{kernel_axes}->{output_axes}>",
        "window_strides": geometry.strides,
        "lhs_dilation": geometry.base_dilations,
        "rhs_dilation": geometry.dilations,
        "window_reversal": f"array<i1: {reversal}>" if spatial else "array<i1>",
        "feature_group_count": feature_groups,
        "batch_group_count": batch_groups,
    }
    operands = [draw.whole(input_shape, dtype), draw.whole(kernel_shape, dtype)]
    if op == "dynamic_conv":
        operands.append(geometry.padding)
    else:
        attributes["padding"] = dense(geometry.padding)
    return Instance(program(op, operands, [tensor_type(output_shape, dtype)], (), **attributes))


def fft(draw: Draw, op: str) -> Instance:
    kind, dtype = draw.one(["FFT", "IFFT", "RFFT", "IRFFT"]), draw.one(COMPLEX)
    # The interpreter's IRFFT reads memory that it has not written if the length is odd.
    lengths = [
        *draw.shape(0, 2, may_be_empty=False),
        2 * draw.integer(1, 4) if kind == "IRFFT" else draw.integer(1, 9),
    ]
    signal = draw.shape(0, 1, may_be_empty=False) + lengths
    sides = [(signal, dtype), (signal, dtype)]
    if "R" in kind:
        sides = [(signal, part_type(dtype)), ([*signal[:-1], signal[-1] // 2 + 1], dtype)]
    source, result = reversed(sides) if kind.startswith("I") else sides
    x = draw.between(source[0], source[1], -1, 1)
    text = program(op, [x], [tensor_type(*result)], fft_type=f"#stablehlo<fft_type {kind}>", fft_length=lengths)
    return Instance(text, Tolerance(absolute=16 * math.prod(lengths) * float(np.finfo(dtype).eps)))


MAKERS: dict[str, Maker] = {
    "dot_general": dot_general,
    "convolution": convolution,
    "dynamic_conv": convolution,
    "fft": fft,
}
