"""Random operands and attributes for each TensorFlow op that eggfold can run. See compare_tf.py."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import ml_dtypes
import numpy as np

Shape = list[int]


@dataclass
class Instance:
    """Operands in the registry's order, where a list stands for a variadic one."""

    operands: list[Any]
    attributes: dict[str, Any] = field(default_factory=dict)


class Random:
    """Makes the parts of an instance. `dtype` is a type for which the op has a CPU kernel."""

    def __init__(self, rng: np.random.Generator, op: str, dtype: np.dtype) -> None:
        self.rng, self.op, self.dtype = rng, op, dtype
        self.is_complex = dtype.kind == "c"
        self.is_float = self.is_complex or dtype.kind == "f" or dtype == ml_dtypes.bfloat16

    def integer(self, low: int, high: int) -> int:
        """Both bounds are included."""
        return int(self.rng.integers(low, high + 1))

    def flag(self, chance: float = 0.5) -> bool:
        return bool(self.rng.random() < chance)

    def pick(self, options: Sequence[Any]) -> Any:
        return options[self.integer(0, len(options) - 1)]

    def shape(self, least_rank: int = 0, most_rank: int = 3, empty: bool = True) -> Shape:
        rank = self.integer(least_rank, most_rank)
        return [0 if empty and self.flag(0.03) else self.integer(1, 4) for _ in range(rank)]

    def narrowed(self, shape: Shape) -> Shape:
        """A shape that broadcasts to `shape`."""
        return [1 if self.flag(0.3) else size for size in shape[self.integer(0, len(shape)) if self.flag(0.3) else 0 :]]

    def axis(self, rank: int) -> int:
        return self.integer(-rank, rank - 1)

    def axes(self, rank: int) -> Shape:
        return [int(axis) - rank * self.flag() for axis in self.rng.permutation(rank)[: self.integer(0, rank)]]

    def plain(self, shape: Shape, dtype: Any = None) -> np.ndarray:
        """Finite values of moderate size."""
        dtype = np.dtype(dtype or self.dtype)
        if dtype.kind == "O":
            return np.array(self.rng.choice([b"", b"a", b"\xff\n"], shape), object)
        if dtype.kind in "iub":
            return self.rng.integers(-5 if dtype.kind == "i" else 0, 2 if dtype.kind == "b" else 6, shape).astype(dtype)
        values = self.rng.uniform(-3, 3, shape) + (1j * self.rng.uniform(-3, 3, shape) if dtype.kind == "c" else 0)
        return np.asarray(values).astype(dtype)

    def edgy(self, shape: Shape, subnormal: bool = False) -> np.ndarray:
        """Values among which are signed zeros, infinities, NaN and the type's limits."""
        if self.dtype.kind in "bOc":
            return self.plain(shape)
        edges: list[Any]
        if self.is_float:
            info = ml_dtypes.finfo(self.dtype)
            edges = [0.0, -0.0, 1, -1, 0.5, 2.5, 6, np.inf, -np.inf, np.nan]
            edges += [info.max, info.min, info.tiny, -info.tiny / 4] if subnormal else []
        else:
            edges = [0, 1, np.iinfo(self.dtype).max, np.iinfo(self.dtype).min + (self.dtype.kind == "i")]
        chosen = self.rng.choice(np.array(edges, self.dtype), shape)
        return np.where(self.rng.random(shape) < 0.3, chosen, self.plain(shape)).astype(self.dtype)

    def positive(self, shape: Shape) -> np.ndarray:
        return np.asarray(self.rng.uniform(1.1, 4, shape)).astype(self.dtype)

    def indices(self, shape: Shape, bound: Any) -> np.ndarray:
        return self.rng.integers(0, np.maximum(bound, 1), shape).astype(self.pick([np.int32, np.int64]))


def ints(values: Any) -> np.ndarray:
    return np.array(values, np.int32)


Maker = Callable[[Random], Instance]
MAKERS: dict[str, Maker] = {}


def makes(names: str) -> Callable[[Maker], Maker]:
    def register(maker: Maker) -> Maker:
        MAKERS.update(dict.fromkeys(names.split(), maker))
        return maker

    return register


def pair_shapes(r: Random) -> list[Shape]:
    shape = r.shape()
    return [r.narrowed(shape), r.narrowed(shape)]


EXACT_UNARY = """Abs Neg Conj LogicalNot Invert IsFinite IsInf IsNan PopulationCount Ceil Floor Rint Round Square Sign
    Relu Relu6 Identity Snapshot StopGradient PreventGradient ZerosLike OnesLike Shape Size Rank ToBool"""
ROUNDED_UNARY = """Reciprocal Inv Sqrt Rsqrt Exp Expm1 Log Log1p Sigmoid Softplus Softsign Sin Cos Tan Asin Acos Atan
    Sinh Cosh Tanh Asinh Acosh Atanh Erf Erfc Elu Selu BesselI0e BesselI1e"""
EXACT_BINARY = """Add AddV2 Sub Mul Div RealDiv TruncateDiv FloorDiv FloorMod Mod TruncateMod MulNoNan DivNoNan Xdivy
    Maximum Minimum SquaredDifference BitwiseAnd BitwiseOr BitwiseXor LogicalAnd LogicalOr LeftShift RightShift Less
    LessEqual Greater GreaterEqual"""
GRADIENTS = "ReluGrad Relu6Grad LeakyReluGrad EluGrad TanhGrad"
# The scalar and the vector loops of these multiply in different orders, which rounds and overflows differently.
ROUNDED_GRADIENTS = "SigmoidGrad SqrtGrad RsqrtGrad"

makes(EXACT_UNARY)(lambda r: Instance([r.edgy(r.shape(), r.op not in ("Relu", "Relu6", "Sign", "Ceil", "Floor"))]))
makes(ROUNDED_UNARY)(lambda r: Instance([r.edgy(r.shape())]))
# TensorFlow's vectorized f64 kernels give NaN at the infinities.
makes("Erf Erfc")(lambda r: Instance([r.plain(r.shape())]))
makes("Lgamma Digamma")(lambda r: Instance([r.positive(r.shape())]))
makes("Erfinv")(lambda r: Instance([np.asarray(r.plain(r.shape()) / 3.5, r.dtype)]))
makes("LeakyRelu")(lambda r: Instance([r.edgy(r.shape())], {"alpha": r.pick([0.2, 0.5, 2.0, -0.25])}))
makes("Real Imag Angle ComplexAbs")(lambda r: Instance([r.plain(r.shape())], {"Tout": r.plain([]).real.dtype}))
makes("Complex")(lambda r: Instance([r.edgy(s) for s in pair_shapes(r)], {"Tout": np.result_type(r.dtype, "c8")}))
makes(EXACT_BINARY)(
    lambda r: Instance([r.edgy(s, r.op in ("Add", "AddV2", "Sub", "Mul", "RealDiv")) for s in pair_shapes(r)])
)
makes("Pow Atan2 Xlogy Xlog1py")(lambda r: Instance([r.edgy(shape) for shape in pair_shapes(r)]))
makes("Zeta Igamma Igammac")(lambda r: Instance([r.positive(shape) for shape in pair_shapes(r)]))
makes("ShapeN IdentityN")(lambda r: Instance([[r.edgy(r.shape()) for _ in range(r.integer(1, 3))]]))
makes("Softmax LogSoftmax")(lambda r: Instance([r.plain(r.shape(1))]))
makes("L2Loss")(lambda r: Instance([r.plain(r.shape())]))
makes("Fill")(lambda r: Instance([ints(r.shape()), r.edgy([])]))
makes("BroadcastArgs BroadcastGradientArgs")(lambda r: Instance([np.array(s, r.dtype) for s in pair_shapes(r)]))
makes("InvertPermutation")(lambda r: Instance([r.rng.permutation(r.integer(0, 5)).astype(r.dtype)]))
makes("MatrixDiag")(lambda r: Instance([r.edgy(r.shape(1))]))
makes("MatrixDiagV2 MatrixDiagV3")(lambda r: Instance([r.edgy(r.shape(1)), ints(0), ints(-1), ints(-1), r.edgy([])]))


@makes("Equal NotEqual")
def equality(r: Random) -> Instance:
    shapes = pair_shapes(r) if r.flag(0.8) else [r.shape(), r.shape()]
    return Instance([r.edgy(shape) for shape in shapes], {"incompatible_shape_error": r.flag()})


@makes(f"{GRADIENTS} {ROUNDED_GRADIENTS}")
def gradient(r: Random) -> Instance:
    shape = r.shape()
    return Instance([r.edgy(shape) if r.op in GRADIENTS else r.plain(shape) for _ in range(2)])


@makes("AddN Pack")
def alike(r: Random) -> Instance:
    shape = r.shape()
    parts = [r.plain(shape) for _ in range(r.integer(1, 4))]
    return Instance([parts], {"axis": r.axis(len(shape) + 1)} if r.op == "Pack" else {})


@makes("Select SelectV2")
def select(r: Random) -> Instance:
    shape = r.shape()
    shapes = (
        [r.pick([shape, shape[:1], []]), shape, shape] if r.op == "Select" else [r.narrowed(shape) for _ in range(3)]
    )
    return Instance([r.plain(shapes[0], bool), r.edgy(shapes[1]), r.edgy(shapes[2])])


@makes("ClipByValue")
def clip(r: Random) -> Instance:
    shape = r.shape()
    low, high = np.sort(r.plain([2, *r.pick([shape, []])]).astype(np.float64), axis=0).astype(r.dtype)
    return Instance([r.plain(shape), low, high])


@makes("Cast Bitcast")
def cast(r: Random) -> Instance:
    types = [*"bhilBHILefd", ml_dtypes.bfloat16, *("?FD" if r.op == "Cast" else "")]
    source, target = Random(r.rng, r.op, np.dtype(r.pick(types))), np.dtype(r.pick(types))
    if r.op == "Cast":
        return Instance([source.edgy(r.shape(), True)], {"DstT": target})
    parts = target.itemsize // source.dtype.itemsize
    return Instance([source.edgy(r.shape() + [parts] * (parts > 1))], {"type": target})


@makes("Reshape")
def reshape(r: Random) -> Instance:
    shape = r.shape()
    target = [*map(int, r.rng.permutation(shape)), *[1] * r.integer(0, 1)]
    if target and 0 not in target and r.flag():
        target[r.axis(len(target))] = -1
    return Instance([r.edgy(shape), ints(target if r.flag(0.95) else [*target, 2])])


@makes("EnsureShape")
def ensure_shape(r: Random) -> Instance:
    shape = r.shape()
    return Instance([r.edgy(shape)], {"shape": tuple(r.pick([size, size, None, 2]) for size in shape)})


@makes("ExpandDims")
def expand_dims(r: Random) -> Instance:
    shape = r.shape()
    return Instance([r.edgy(shape), ints(r.axis(len(shape) + 1))])


@makes("Squeeze")
def squeeze(r: Random) -> Instance:
    shape = r.narrowed(r.shape(0, 4))
    return Instance([r.edgy(shape)], {"squeeze_dims": [a for a in r.axes(len(shape)) if shape[a] == 1 or r.flag(0.05)]})


@makes("BroadcastTo")
def broadcast_to(r: Random) -> Instance:
    shape = r.shape()
    return Instance([r.edgy(r.narrowed(shape)), ints(shape)])


@makes("Range")
def make_range(r: Random) -> Instance:
    start, limit = r.plain([]), r.plain([])
    size = r.pick([0.25, 0.1, 1, 0.7]) if r.is_float else r.integer(1, 3)
    return Instance([start, limit, np.array(size if limit >= start else -size).astype(r.dtype)])


@makes("OneHot")
def one_hot(r: Random) -> Instance:
    shape = r.shape()
    return Instance(
        [r.plain(shape, np.int32), ints(r.integer(0, 4)), r.edgy([]), r.edgy([])], {"axis": r.integer(-1, len(shape))}
    )


@makes("Transpose ConjugateTranspose")
def transpose(r: Random) -> Instance:
    shape = r.shape(0, 4)
    return Instance([r.edgy(shape), ints(r.rng.permutation(len(shape)))])


@makes("Tile")
def tile(r: Random) -> Instance:
    shape = r.shape()
    return Instance([r.edgy(shape), ints([r.integer(0, 3) for _ in shape])])


@makes("ReverseV2 Sum Prod Mean Max Min All Any")
def along_axes(r: Random) -> Instance:
    shape = r.shape(empty=r.op != "Mean")
    values = r.plain(shape) if r.op in ("Sum", "Prod", "Mean") and r.is_float else r.edgy(shape)
    return Instance([values, ints(r.axes(len(shape)))], {} if r.op == "ReverseV2" else {"keep_dims": r.flag()})


@makes("ArgMax ArgMin Cumsum Cumprod")
def along_axis(r: Random) -> Instance:
    shape = r.shape(1)
    scans = {"exclusive": r.flag(), "reverse": r.flag()}
    attributes = {"output_type": np.dtype(r.pick("il"))} if r.op.startswith("Arg") else scans
    return Instance([r.plain(shape), ints(r.axis(len(shape)))], attributes)


@makes("TopKV2")
def top_k(r: Random) -> Instance:
    shape = r.shape(1)
    return Instance([r.plain(shape), ints(r.integer(0, shape[-1]))])


@makes("Slice")
def make_slice(r: Random) -> Instance:
    shape = r.shape()
    starts = [r.integer(0, size) for size in shape]
    sizes = [r.integer(-1, size - start + r.flag(0.03)) for size, start in zip(shape, starts)]
    return Instance([r.edgy(shape), ints(starts), ints(sizes)])


@makes("StridedSlice")
def strided_slice(r: Random) -> Instance:
    shape = r.shape(1, 4)
    count = r.integer(1, len(shape))
    begin, end = ([r.integer(-3, 3) + r.pick([0, 0, 0, 9]) * r.flag(0.2) for _ in range(count)] for _ in range(2))
    masks = {
        f"{name}_mask": r.integer(0, 2**count - 1) * r.flag() for name in ("begin", "end", "new_axis", "shrink_axis")
    }
    masks["ellipsis_mask"] = r.flag(0.3) << r.integer(0, count - 1)
    return Instance([r.edgy(shape), ints(begin), ints(end), ints([r.pick([1, 1, 1, 2, -1, -2]) for _ in end])], masks)


@makes("Concat ConcatV2 ConcatOffset")
def concat(r: Random) -> Instance:
    shape = r.shape(1)
    axis = r.axis(len(shape))
    shapes = [
        [r.integer(0, 3) if a == axis % len(shape) else s for a, s in enumerate(shape)] for _ in range(r.integer(2, 4))
    ]
    parts = [ints(each) if r.op == "ConcatOffset" else r.edgy(each) for each in shapes]
    return Instance([parts, ints(axis)] if r.op == "ConcatV2" else [ints(axis), parts])


@makes("Unpack Split SplitV")
def split(r: Random) -> Instance:
    shape = r.shape(1, empty=False)
    axis, count = r.axis(len(shape)), r.integer(1, 3)
    if r.op == "Unpack":
        return Instance([r.edgy(shape)], {"num": shape[axis], "axis": axis})
    sizes = [r.integer(0, 2) for _ in range(count)]
    shape[axis] = count * shape[axis] if r.op == "Split" else sum(sizes)
    if r.flag():
        sizes[r.axis(count)] = -1
    operands = [ints(axis), r.edgy(shape)] if r.op == "Split" else [r.edgy(shape), ints(sizes), ints(axis)]
    return Instance(operands, {"num_split": count})


@makes("Pad PadV2 MirrorPad")
def pad(r: Random) -> Instance:
    shape = r.shape(1, empty=r.op != "MirrorPad")
    operands = [r.edgy(shape), ints([[r.integer(0, min(2, size)) for _ in range(2)] for size in shape])]
    attributes = {"mode": r.pick(["REFLECT", "SYMMETRIC"])} if r.op == "MirrorPad" else {}
    return Instance(operands + [r.edgy([])] * (r.op == "PadV2"), attributes)


@makes("SpaceToBatchND BatchToSpaceND SpaceToBatch BatchToSpace")
def blocks(r: Random) -> Instance:
    is_general = r.op.endswith("ND")
    block = [r.integer(1, 3) for _ in range(r.integer(1, 2))] if is_general else [2, 2]
    pairs, cells = [[r.integer(0, 1), r.integer(0, 1)] for _ in block], [r.integer(2, 3) for _ in block]
    space = [r.integer(1, 2), *(size * count - sum(pair) for size, count, pair in zip(block, cells, pairs))]
    shape = space if r.op.startswith("Space") else [space[0] * int(np.prod(block)), *cells]
    x = r.edgy(shape + r.shape(1 - is_general, 1, empty=False))
    return Instance([x, ints(block), ints(pairs)]) if is_general else Instance([x, ints(pairs)], {"block_size": 2})


@makes("SpaceToDepth DepthToSpace")
def depth(r: Random) -> Instance:
    factors = [1, 2, 2, 1] if r.op == "SpaceToDepth" else [1, 1, 1, 4]
    return Instance([r.edgy([r.integer(1, 2) * factor for factor in factors])], {"block_size": 2})


@makes("Gather GatherV2")
def gather(r: Random) -> Instance:
    shape = r.shape(1, empty=False)
    axis = r.integer(0, len(shape) - 1) * (r.op == "GatherV2")
    batch = r.integer(0, axis)
    operands = [r.edgy(shape), r.indices(shape[:batch] + r.shape(0, 2), shape[axis] + r.flag(0.05))]
    if r.op == "Gather":
        return Instance(operands)
    return Instance([*operands, ints(axis - len(shape) * r.flag())], {"batch_dims": batch})


@makes("GatherNd ScatterNd TensorScatterUpdate TensorScatterAdd TensorScatterSub")
def by_vectors(r: Random) -> Instance:
    shape, outer = r.shape(1, empty=False), r.shape(1, 2)
    indexed = r.integer(1, len(shape))
    indices, updates = r.indices([*outer, indexed], shape[:indexed]), r.plain(outer + shape[indexed:])
    if r.op == "ScatterNd":
        return Instance([indices, updates, np.array(shape, indices.dtype)])
    return Instance([r.plain(shape), indices] + [updates] * (r.op != "GatherNd"))


@makes("UnsortedSegmentSum")
def segments(r: Random) -> Instance:
    shape = r.shape(1)
    return Instance([r.plain(shape), r.indices(shape[: r.integer(1, len(shape))], 4) - 1, ints(r.integer(3, 4))])


@makes("DynamicStitch")
def stitch(r: Random) -> Instance:
    row, parts = (
        r.shape(0, 2, empty=False),
        np.array_split(ints([*r.rng.permutation(4), r.integer(0, 3)]), r.integer(1, 3)),
    )
    return Instance([parts, [r.edgy([len(part), *row]) for part in parts]])


@makes("MatrixBandPart")
def band(r: Random) -> Instance:
    shape = r.shape(2)
    return Instance([r.edgy(shape), *(np.array(r.integer(-1, size)) for size in shape[-2:])])


@makes("MatrixSetDiag MatrixSetDiagV2 MatrixSetDiagV3")
def set_diagonal(r: Random) -> Instance:
    shape = r.shape(2)
    return Instance([r.edgy(shape), r.edgy([*shape[:-2], min(shape[-2:])])] + [ints(0)] * (r.op != "MatrixSetDiag"))


@makes("MatMul BatchMatMul BatchMatMulV2 BatchMatMulV3")
def matmul(r: Random) -> Instance:
    if r.op == "BatchMatMulV3":
        r = Random(r.rng, r.op, np.dtype(r.pick("fdiF")))
    rows, summed, columns = r.shape(3, 3)
    batch = [] if r.op == "MatMul" else r.shape(0, 2)
    flags = [r.flag(), r.flag()]
    matrices = [matrix[:: -1 if flag else 1] for matrix, flag in zip(([rows, summed], [summed, columns]), flags)]
    operands = [r.plain((r.narrowed(batch) if "V" in r.op else batch) + matrix) for matrix in matrices]
    attributes = dict(zip(("transpose_a", "transpose_b") if r.op == "MatMul" else ("adj_x", "adj_y"), flags))
    return Instance(operands, attributes | ({"Tout": r.dtype} if r.op == "BatchMatMulV3" else {}))


@makes("Einsum")
def einsum(r: Random) -> Instance:
    sizes, batch = dict(zip("abcd", r.shape(4, 4, empty=False))), r.shape(0, 2, empty=False)
    terms = ["".join(r.rng.permutation(list(sizes))[: r.integer(0, 3)]) for _ in range(r.integer(1, 2))]
    dots = r.pick(["", "..."])
    output = "".join(label for label in r.rng.permutation(list(sizes)) if label in "".join(terms) and r.flag(0.6))
    operands = [r.plain(r.narrowed(batch) * bool(dots) + [sizes[label] for label in term]) for term in terms]
    return Instance([operands], {"equation": f"{','.join(dots + term for term in terms)}->{output}{dots}"})


@makes("FFT FFT2D FFT3D IFFT IFFT2D IFFT3D RFFT RFFT2D RFFT3D IRFFT IRFFT2D IRFFT3D")
def fft(r: Random) -> Instance:
    rank = int(r.op[-2]) if r.op.endswith("D") else 1
    lengths = [r.integer(2, 6) for _ in range(rank)]
    shape = r.shape(0, 1, empty=False) + [length + r.integer(0, 1) for length in lengths]
    signal = r.plain(shape, np.float32)
    if r.op.startswith("IR"):
        signal = np.fft.rfftn(signal, lengths, range(-rank, 0)).astype(np.complex64)
    return Instance([signal, ints(lengths)] if "RFFT" in r.op else [r.plain(shape, np.complex64)])


def in_space(r: Random, rank: int, most: int) -> Shape:
    return [1, *(r.integer(1, most) for _ in range(rank)), 1]


@makes("Conv2D Conv3D DepthwiseConv2dNative Conv2DBackpropInput Conv2DBackpropFilter")
def convolution(r: Random) -> Instance:
    rank, channels = 2 + (r.op == "Conv3D"), r.integer(1, 2)
    groups = r.integer(1, 2) if r.op == "Conv2D" else 1
    image = [r.integer(1, 2), *(r.integer(5, 6) for _ in range(rank)), channels * groups]
    weights = [*in_space(r, rank, 3)[1:-1], channels, groups * r.integer(1, 2)]
    strides = [1, *[r.integer(1, 2)] * rank, 1] if r.op.startswith("Depth") else in_space(r, rank, 3)
    padding = r.pick(["SAME", "VALID", "EXPLICIT"][: 5 - rank])
    pairs = [0, 0, *(r.integer(0, 2) for _ in range(4)), 0, 0]
    attributes = {"strides": strides, "padding": padding} | (
        {"explicit_paddings": pairs} if padding == "EXPLICIT" else {}
    )
    if r.op == "Conv2D":
        attributes["dilations"] = in_space(r, rank, 2)
    if "Backprop" not in r.op:
        return Instance([r.plain(image), r.plain(weights)], attributes)
    added = {"SAME": [weights[0] - 1, weights[1] - 1], "VALID": [0, 0], "EXPLICIT": [sum(pairs[2:4]), sum(pairs[4:6])]}
    sizes = [(image[1 + axis] + added[padding][axis] - weights[axis]) // strides[1 + axis] + 1 for axis in range(2)]
    first_two = [ints(image), r.plain(weights)] if r.op.endswith("Input") else [r.plain(image), ints(weights)]
    return Instance([*first_two, r.plain([image[0], *sizes, weights[-1]])], attributes)


@makes("MaxPool AvgPool MaxPool3D AvgPool3D MaxPoolGrad")
def pool(r: Random) -> Instance:
    rank = 2 + r.op.endswith("3D")
    image = [r.integer(1, 2), *(r.integer(3, 4) for _ in range(rank)), r.integer(1, 2)]
    window, strides, padding = in_space(r, rank, 3), in_space(r, rank, 2), r.pick(["SAME", "VALID"])
    operands = [r.plain(image)]
    if r.op == "MaxPoolGrad":
        sizes = [(size - (k if padding == "VALID" else 1)) // step + 1 for size, k, step in zip(image, window, strides)]
        operands += [r.plain(sizes), r.plain(sizes)]
    return Instance(operands, {"ksize": window, "strides": strides, "padding": padding})


@makes("BiasAdd BiasAddV1 BiasAddGrad")
def bias(r: Random) -> Instance:
    shape, layout = r.shape(2, 4), r.pick(["NHWC", "NCHW"][: 1 + (r.op != "BiasAddV1")])
    operands = [r.plain(shape), r.edgy([shape[1 if layout == "NCHW" else -1]])][: 1 + (r.op != "BiasAddGrad")]
    return Instance(operands, {} if r.op == "BiasAddV1" else {"data_format": layout})


@makes("SoftmaxCrossEntropyWithLogits SparseSoftmaxCrossEntropyWithLogits")
def cross_entropy(r: Random) -> Instance:
    shape = r.shape(2, 2, empty=False)
    return Instance([r.plain(shape), r.indices(shape[:1], shape[1]) if "Sparse" in r.op else r.plain(shape)])


@makes("FusedBatchNorm FusedBatchNormV2 FusedBatchNormV3")
def batch_norm(r: Random) -> Instance:
    shape, layout = [size + 1 for size in r.shape(4, 4, empty=False)], r.pick(["NHWC", "NCHW"])
    vectors = [abs(r.plain([shape[1 if layout == "NCHW" else -1]], np.float32)) + 1 for _ in range(4)]
    attributes = {"data_format": layout, "is_training": r.flag(), "exponential_avg_factor": r.pick([1.0, 0.25])}
    return Instance([r.plain(shape), *vectors], attributes | {"epsilon": 0.001})
