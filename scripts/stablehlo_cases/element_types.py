"""The sets of element types that cases draw from."""

import numpy as np


def dtypes(names: str) -> list[np.dtype]:
    return [np.dtype(name) for name in names.split()]


BOOL, I32, I64, F64 = dtypes("bool int32 int64 float64")
SIGNED = dtypes("int4 int8 int16 int32 int64")
INTEGERS = SIGNED + dtypes("uint4 uint8 uint16 uint32 uint64")
FLOATS = dtypes("float16 bfloat16 float32 float64")
SMALL_FLOATS = dtypes("float8_e5m2 float8_e4m3 float8_e4m3fn float8_e5m2fnuz float8_e4m3fnuz float8_e3m4")
ALL_FLOATS = 3 * FLOATS + SMALL_FLOATS
COMPLEX = dtypes("complex64 complex128")
NUMBERS = INTEGERS + ALL_FLOATS + 2 * COMPLEX
ANY = [BOOL, BOOL, *NUMBERS]
INDICES = dtypes("int8 int32 int64 uint8 uint32")
