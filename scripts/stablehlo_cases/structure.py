"""Ops that move elements, index, reduce, sort or branch."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from comparison import Tolerance, dense, tensor_type

from .element_types import ANY, BOOL, COMPLEX, FLOATS, I32, I64, INDICES, INTEGERS, NUMBERS
from .instance import Draw, Instance, Maker, program, record, region, type_of

SUMMABLE = [BOOL, *INTEGERS, *FLOATS, *FLOATS, *COMPLEX]
PREDICATE = "tensor<i1>"


def vector(values: Sequence[int]) -> np.ndarray:
    return np.array(values, I64)


def broadcast_in_dim(draw: Draw, op: str) -> Instance:
    shape, dtype = draw.shape(0, 4), draw.one(ANY)
    axes = draw.axes(len(shape))
    x = draw.tensor([1 if draw.chance(0.3) else shape[axis] for axis in axes], dtype)
    operands = [x, vector(shape)] if op.startswith("dynamic") else [x]
    return Instance(program(op, operands, [tensor_type(shape, dtype)], broadcast_dimensions=axes))


def reshape(draw: Draw, op: str) -> Instance:
    x = draw.tensor(draw.shape(), draw.one(ANY))
    shape = draw.one([[x.size], [1, *x.shape], list(x.shape[::-1])])
    return Instance(program(op, [x, vector(shape)] if op.startswith("dynamic") else [x], [tensor_type(shape, x.dtype)]))


def transpose(draw: Draw, op: str) -> Instance:
    x = draw.tensor(draw.shape(0, 4), draw.one(ANY))
    permutation = draw.axes(x.ndim, x.ndim)
    return Instance(program(op, [x], [type_of(x.transpose(permutation))], permutation=permutation))


def reverse(draw: Draw, op: str) -> Instance:
    x = draw.tensor(draw.shape(), draw.one(ANY))
    return Instance(program(op, [x], [type_of(x)], dimensions=draw.axes(x.ndim)))


def iota(draw: Draw, op: str) -> Instance:
    shape = draw.shape(1)
    operands = [vector(shape)] if op.startswith("dynamic") else []
    result = tensor_type(shape, draw.one(NUMBERS))
    return Instance(program(op, operands, [result], iota_dimension=draw.integer(0, len(shape) - 1)))


def get_dimension_size(draw: Draw, op: str) -> Instance:
    x = draw.tensor(draw.shape(1), draw.one(ANY))
    return Instance(program(op, [x], ["tensor<i32>"], dimension=draw.integer(0, x.ndim - 1)))


def static_slice(draw: Draw, op: str) -> Instance:
    x = draw.tensor([2 * size for size in draw.shape(0, 2)], draw.one(ANY))
    starts = [draw.integer(0, size // 2) for size in x.shape]
    limits = [draw.integer(size // 2, size) for size in x.shape]
    steps = draw.integers(x.ndim, 1, 3)
    result = tensor_type([len(range(*bounds)) for bounds in zip(starts, limits, steps)], x.dtype)
    return Instance(program(op, [x], [result], start_indices=starts, limit_indices=limits, strides=steps))


def dynamic_slice(draw: Draw, op: str) -> Instance:
    x, index_type = draw.tensor(draw.shape(), draw.one(ANY)), draw.one(INDICES)
    sizes = [draw.integer(min(size, 1), size) for size in x.shape]
    starts = [draw.whole([], index_type, -1, 4) for _ in sizes]
    if op == "dynamic_slice":
        return Instance(program(op, [x, *starts], [tensor_type(sizes, x.dtype)], slice_sizes=sizes))
    return Instance(program(op, [x, draw.tensor(sizes, x.dtype), *starts], [type_of(x)]))


def concatenate(draw: Draw, op: str) -> Instance:
    shape, dtype = draw.shape(1), draw.one(ANY)
    axis = draw.integer(0, len(shape) - 1)
    sizes = draw.integers(draw.integer(1, 3), 0, 3)
    parts = [draw.tensor([*shape[:axis], size, *shape[axis + 1 :]], dtype) for size in sizes]
    return Instance(program(op, parts, [type_of(np.concatenate(parts, axis))], dimension=axis))


def extent(size: int, dilation: int) -> int:
    return max((size - 1) * dilation + 1, 0)


def pad(draw: Draw, op: str) -> Instance:
    x = draw.tensor(draw.shape(1), draw.one(ANY))
    gaps, low = draw.integers(x.ndim, 0, 2), draw.integers(x.ndim, -2, 2)
    before_high = [edge + extent(size, gap + 1) for edge, size, gap in zip(low, x.shape, gaps)]
    high = [max(draw.integer(-2, 2), -size) for size in before_high]
    operands = [x, draw.tensor([], x.dtype)]
    result = [tensor_type([size + edge for size, edge in zip(before_high, high)], x.dtype)]
    if op == "dynamic_pad":
        return Instance(program(op, [*operands, vector(low), vector(high), vector(gaps)], result))
    return Instance(program(op, operands, result, edge_padding_low=low, edge_padding_high=high, interior_padding=gaps))


@dataclass(frozen=True)
class Indexing:
    """What a gather and a scatter have in common. `numbers` are in the order of their attribute's fields."""

    shape: list[int]
    indices: np.ndarray
    sizes: list[int]
    windows_shape: list[int]
    numbers: list[object]
    # Whether some window lies partly outside the operand, if its index is not clamped.
    may_straddle: bool


def indexing(draw: Draw, least_index: int, greatest_index: int) -> Indexing:
    shape, batch_shape = draw.shape(1, 3, may_be_empty=False), draw.shape(0, 2)
    roles = [draw.one(["window", "window", "collapsed", "batching"]) for _ in shape]
    collapsed, batching = ([axis for axis, role in enumerate(roles) if role == it] for it in ("collapsed", "batching"))
    sizes = [draw.integer(1, size) if role == "window" else 1 for size, role in zip(shape, roles)]
    index_map = [axis for axis in draw.axes(len(shape), len(shape)) if axis not in batching and draw.chance(0.7)]

    # Each axis of the indices is a size, with the operand's axis that it is paired with, or "vector".
    axes: list[tuple[int, object]] = [(size, None) for size in batch_shape] + [(shape[axis], axis) for axis in batching]
    if len(index_map) != 1 or draw.chance():
        axes.append((len(index_map), "vector"))
    draw.rng.shuffle(axes)
    tags = [tag for _, tag in axes]
    indices = draw.whole([size for size, _ in axes], draw.one(INDICES), least_index, greatest_index)

    batch_sizes = [size for size, tag in axes if tag != "vector"]
    window_sizes = [size for size, role in zip(sizes, roles) if role == "window"]
    rank = len(batch_sizes) + len(window_sizes)
    window_dims = sorted(draw.axes(rank, len(window_sizes)))
    windows_shape = [(window_sizes if axis in window_dims else batch_sizes).pop(0) for axis in range(rank)]
    vector_dim = tags.index("vector") if "vector" in tags else len(tags)
    numbers = [
        window_dims,
        collapsed,
        batching,
        [tags.index(axis) for axis in batching],
        index_map,
        vector_dim,
    ]
    vectors = np.moveaxis(indices, vector_dim, -1) if "vector" in tags else indices[..., None]
    starts, lengths, limits = vectors.astype(I64), vector(sizes)[index_map], vector(shape)[index_map]
    overlaps = ((starts > -lengths) & (starts < limits)).all(-1)
    is_inside = ((starts >= 0) & (starts + lengths <= limits)).all(-1)
    return Indexing(shape, indices, sizes, windows_shape, numbers, bool((overlaps & ~is_inside).any()))


def gather(draw: Draw, op: str) -> Instance:
    plan, dtype = indexing(draw, -1, 4), draw.one(ANY)
    fields = (
        "offset_dims collapsed_slice_dims operand_batching_dims "
        "start_indices_batching_dims start_index_map index_vector_dim"
    )
    numbers = record("gather", **dict(zip(fields.split(), plan.numbers)))
    operands, result = (
        [draw.tensor(plan.shape, dtype), plan.indices],
        [tensor_type(plan.windows_shape, dtype)],
    )
    if op == "dynamic_gather":
        return Instance(program(op, [*operands, vector(plan.sizes)], result, dimension_numbers=numbers))
    return Instance(program(op, operands, result, dimension_numbers=numbers, slice_sizes=plan.sizes))


def reducer(draw: Draw, types: Sequence[np.dtype]) -> tuple[str, list[np.ndarray]]:
    """A region whose result does not depend on the order of the elements, and initial values for it."""
    scalars, lines, initial = [tensor_type([], dtype) for dtype in types], [], []
    for index, dtype in enumerate(types):
        ops = ["add", "add", "maximum", "minimum"] + ["multiply", "and", "or", "xor"] * (dtype in [BOOL, *INTEGERS])
        op, operands = draw.one(ops), [f"%a{index}", f"%a{index + len(types)}"]
        draw.rng.shuffle(operands)
        lines.append(f"%b{index} = stablehlo.{op} {', '.join(operands)} : {scalars[index]}")
        identity = {"add": 0, "xor": 0, "multiply": 1}.get(op)
        initial.append(draw.whole([], dtype) if identity is None else np.array(identity).astype(dtype))
    return region(2 * scalars, lines, [(f"%b{index}", scalar) for index, scalar in enumerate(scalars)]), initial


def reduced_types(draw: Draw) -> list[np.dtype]:
    return [draw.one(SUMMABLE) for _ in range(draw.one([1, 1, 1, 2]))]


def scatter(draw: Draw, op: str) -> Instance:
    plan, types = indexing(draw, *draw.one([(0, 0), (0, 1), (0, 2), (-1, 4)])), reduced_types(draw)
    fields = (
        "update_window_dims inserted_window_dims input_batching_dims "
        "scatter_indices_batching_dims scatter_dims_to_operand_dims index_vector_dim"
    )
    numbers = dict(zip(fields.split(), plan.numbers))
    inputs = [draw.whole(plan.shape, dtype) for dtype in types]
    updates = [draw.whole(plan.windows_shape, dtype) for dtype in types]
    body, scalars = reducer(draw, types)[0], [tensor_type([], dtype) for dtype in types]
    if draw.chance(0.3):
        # Equal updates, since the order in which duplicate indices overwrite each other is open.
        updates = [np.full_like(update, draw.whole([], update.dtype)) for update in updates]
        body = region(2 * scalars, [], [(f"%a{index}", scalar) for index, scalar in enumerate(scalars, len(types))])
    text = program(
        op,
        [*inputs, plan.indices, *updates],
        list(map(type_of, inputs)),
        [body],
        scatter_dimension_numbers=record("scatter", **numbers),
    )
    # The interpreter and XLA disagree about a window that lies partly outside.
    return Instance(text, Tolerance(may_decline=plan.may_straddle))


def reduce(draw: Draw, op: str) -> Instance:
    shape, types = draw.shape(), reduced_types(draw)
    if shape and draw.chance(0.2):
        shape = [min(size, 2) for size in shape[1:]]
        shape.insert(draw.integer(0, len(shape)), draw.integer(33, 70))
    axes, (body, initial) = draw.axes(len(shape)), reducer(draw, types)
    results = [tensor_type([size for axis, size in enumerate(shape) if axis not in axes], dtype) for dtype in types]
    inputs = [draw.whole(shape, dtype, -1, 1) for dtype in types]
    return Instance(program(op, [*inputs, *initial], results, [body], dimensions=axes))


@dataclass(frozen=True)
class Window:
    sizes: list[int]
    strides: list[int]
    base_dilations: list[int]
    dilations: list[int]
    padding: np.ndarray
    placements: list[int]


def window(draw: Draw, shape: Sequence[int], is_dilated: bool = True) -> Window:
    rank, most = len(shape), 2 if is_dilated else 1
    sizes, strides = draw.integers(rank, 1, 3), draw.integers(rank, 1, 2)
    base_dilations, dilations = draw.integers(rank, 1, most), draw.integers(rank, 1, most)
    padding = np.array([[draw.integer(-1, 2), draw.integer(0, 2)] for _ in shape], I64).reshape(rank, 2)
    placements = []
    for axis in range(rank):
        room = (
            extent(shape[axis], base_dilations[axis]) + int(padding[axis].sum()) - extent(sizes[axis], dilations[axis])
        )
        placements.append(room // strides[axis] + 1 if room >= 0 else 0)
    return Window(sizes, strides, base_dilations, dilations, padding, placements)


def reduce_window(draw: Draw, op: str) -> Instance:
    shape, types = draw.shape(1, 2, may_be_empty=False), reduced_types(draw)
    geometry, (body, initial) = window(draw, shape), reducer(draw, types)
    text = program(
        op,
        [*(draw.whole(shape, dtype) for dtype in types), *initial],
        [tensor_type(geometry.placements, dtype) for dtype in types],
        [body],
        window_dimensions=geometry.sizes,
        window_strides=geometry.strides,
        base_dilations=geometry.base_dilations,
        window_dilations=geometry.dilations,
        padding=dense(geometry.padding),
    )
    return Instance(text)


def comparator(types: Sequence[np.dtype], direction: str, first: int = 0) -> str:
    scalars = [tensor_type([], dtype) for dtype in types for _ in range(2)]
    a, b = first, 1 - first
    line = f"%b = stablehlo.compare {direction}, %a{a}, %a{b} : ({scalars[0]}, {scalars[0]}) -> {PREDICATE}"
    return region(scalars, [line], [("%b", PREDICATE)])


def select_and_scatter(draw: Draw, op: str) -> Instance:
    shape, dtype = draw.shape(1, 2, may_be_empty=False), draw.one(INTEGERS + FLOATS)
    geometry, (body, (initial,)) = window(draw, shape, is_dilated=False), reducer(draw, [dtype])
    text = program(
        op,
        [draw.tensor(shape, dtype), draw.whole(geometry.placements, dtype), initial],
        [tensor_type(shape, dtype)],
        [comparator([dtype], draw.one(["GE", "GT", "LE"]), draw.integer(0, 1)), body],
        window_dimensions=geometry.sizes,
        window_strides=geometry.strides,
        padding=dense(geometry.padding),
    )
    return Instance(text)


def sort(draw: Draw, op: str) -> Instance:
    shape = [2 * size for size in draw.shape(1, 2)]
    keys = draw.whole(shape, draw.one(INTEGERS + FLOATS), -3, 3)
    inputs = [keys, *(draw.tensor(shape, draw.one(ANY)) for _ in range(draw.integer(0, 2)))]
    order = comparator([x.dtype for x in inputs], draw.one(["LT", "GT"]), draw.integer(0, 1))
    axis = draw.integer(-len(shape), len(shape) - 1)
    return Instance(program(op, inputs, list(map(type_of, inputs)), [order], dimension=axis, is_stable=True))


def map_elements(draw: Draw, op: str) -> Instance:
    shape, dtype = draw.shape(), draw.one(NUMBERS)
    scalar = tensor_type([], dtype)
    body = region([scalar, scalar], [f"%b = stablehlo.subtract %a1, %a0 : {scalar}"], [("%b", scalar)])
    inputs = [draw.tensor(shape, dtype) for _ in range(2)]
    return Instance(program(op, inputs, [type_of(inputs[0])], [body], dimensions=list(range(len(shape)))))


def branch(draw: Draw, op: str) -> Instance:
    shape, dtype = draw.shape(), draw.one(ANY)
    selector, count = (draw.tensor([], BOOL), 2) if op == "if" else (draw.whole([], I32, -1, 4), draw.integer(1, 3))
    result = tensor_type(shape, dtype)
    lines = [f"%b = stablehlo.constant {dense(draw.tensor(shape, dtype))}" for _ in range(count)]
    return Instance(program(op, [selector], [result], [region([], [line], [("%b", result)]) for line in lines]))


def loop(draw: Draw, op: str) -> Instance:
    x = draw.tensor(draw.shape(), draw.one(NUMBERS))
    types = ["tensor<i32>", type_of(x)]
    limit = f"%limit = stablehlo.constant dense<{draw.integer(0, 5)}> : tensor<i32>"
    test = f"%b = stablehlo.compare LT, %a0, %limit : (tensor<i32>, tensor<i32>) -> {PREDICATE}"
    step = [
        "%one = stablehlo.constant dense<1> : tensor<i32>",
        "%b0 = stablehlo.add %a0, %one : tensor<i32>",
        f"%b1 = stablehlo.add %a1, %x1 : {types[1]}",
    ]
    regions = [
        region(types, [limit, test], [("%b", PREDICATE)]),
        region(types, step, list(zip(["%b0", "%b1"], types))),
    ]
    return Instance(program(op, [draw.whole([], I32), x], types, regions))


def optimization_barrier(draw: Draw, op: str) -> Instance:
    operands = [draw.tensor(draw.shape(), draw.one(ANY)) for _ in range(draw.integer(1, 2))]
    return Instance(program(op, operands, list(map(type_of, operands))))


def through_function(draw: Draw, op: str) -> Instance:
    """A call or a composite, whose function passes its arguments through a tuple."""
    operands = [draw.tensor(draw.shape(), draw.one(ANY)) for _ in range(2)]
    types, index = list(map(type_of, operands)), draw.integer(0, 1)
    pair = f"tuple<{', '.join(types)}>"
    callee = f"""
func.func private @pick(%a: {types[0]}, %b: {types[1]}) -> {types[index]} {{
  %pair = stablehlo.tuple %a, %b : {pair}
  %picked = stablehlo.get_tuple_element %pair[{index}] : ({pair}) -> {types[index]}
  return %picked : {types[index]}
}}"""
    if op == "composite":
        return Instance(program(op, operands, [types[index]], name='"test.pick"', decomposition="@pick") + callee)
    return Instance(program(op, operands, [types[index]], callee="@pick") + callee)


MAKERS: dict[str, Maker] = {
    "broadcast_in_dim": broadcast_in_dim,
    "dynamic_broadcast_in_dim": broadcast_in_dim,
    "reshape": reshape,
    "dynamic_reshape": reshape,
    "transpose": transpose,
    "reverse": reverse,
    "iota": iota,
    "dynamic_iota": iota,
    "get_dimension_size": get_dimension_size,
    "slice": static_slice,
    "dynamic_slice": dynamic_slice,
    "dynamic_update_slice": dynamic_slice,
    "concatenate": concatenate,
    "pad": pad,
    "dynamic_pad": pad,
    "gather": gather,
    "dynamic_gather": gather,
    "scatter": scatter,
    "reduce": reduce,
    "reduce_window": reduce_window,
    "select_and_scatter": select_and_scatter,
    "sort": sort,
    "map": map_elements,
    "if": branch,
    "case": branch,
    "while": loop,
    "optimization_barrier": optimization_barrier,
    "composite": through_function,
    "func.call": through_function,
}
