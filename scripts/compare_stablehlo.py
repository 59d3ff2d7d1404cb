"""Compares eggfold with StableHLO's reference interpreter on random instances of every op.

The interpreter lacks chlo, `fma`, `cholesky`, the batch norms and a few more. Their results come from
mpmath, or from NumPy in double precision. Needs jaxlib and mpmath.
"""

import random
from collections.abc import Iterator
from typing import Any

import comparison
import numpy as np
from jax.interpreters.mlir import make_ir_context
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import func, stablehlo
from stablehlo_cases import contraction, elementwise, modelled, structure
from stablehlo_cases.instance import Draw

# An op that has a second maker is listed again as `op/variant`.
MAKERS = elementwise.MAKERS | structure.MAKERS | contraction.MAKERS | modelled.MAKERS


def interpret(module: ir.Module) -> list[str]:
    """The results of `@main` as text. The bindings cannot return complex numbers, so those come in two parts."""
    main: Any = ir.SymbolTable(module.operation)["main"]
    end = list(main.entry_block)[-1]
    types = [value.type for value in end.operands]
    is_complex = [isinstance(tensor.element_type, ir.ComplexType) for tensor in types]
    with ir.Location.unknown(), ir.InsertionPoint(end):
        values = []
        for value, is_split in zip(end.operands, is_complex):
            values += [stablehlo.real(value), stablehlo.imag(value)] if is_split else [value]
        func.ReturnOp(values)
    main.attributes["function_type"] = ir.TypeAttr.get(ir.FunctionType.get([], [value.type for value in values]))
    end.erase()

    results: Iterator[Any] = iter(stablehlo.eval_module(module, []))

    def joined(shape: list[int]) -> str:
        parts = [next(results), next(results)]
        dtype = np.dtype(str(parts[0].type.element_type).replace("f", "float"))
        pairs = np.array([[part[index] for part in parts] for index in range(len(parts[0]))], dtype)
        return comparison.dense(pairs.reshape(-1).view(np.result_type(dtype, np.complex64)).reshape(shape))

    return [joined(tensor.shape) if is_split else str(next(results)) for tensor, is_split in zip(types, is_complex)]


def generate(count: int, seed: int, ops: list[str]) -> Iterator[comparison.Case]:
    names = ops or sorted(MAKERS)
    with make_ir_context(), np.errstate(all="ignore"):
        for index in range(count):
            name = names[index % len(names)]
            draw = Draw(random.Random(f"{seed} {name} {index // len(names)}"))
            instance = MAKERS[name](draw, name.partition("/")[0])
            # Parsing verifies the instance, even if the interpreter cannot run it.
            module = ir.Module.parse(instance.program)
            if instance.expected is None:
                expected = interpret(module)
            else:
                expected = [comparison.dense(result) for result in instance.expected]
            yield comparison.Case(name, instance.program, expected, instance.tolerance)


if __name__ == "__main__":
    comparison.main("stablehlo", __doc__, generate)
