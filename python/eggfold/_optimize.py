"""Optimizing texts and files."""

import io
import os
import warnings
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict, get_args

from . import _native
from ._report import Report
from ._verify import VerificationError, VerifyReport

Math: TypeAlias = Literal["exact", "relaxed", "fast"]
Effort: TypeAlias = Literal["low", "normal", "high"]
Target: TypeAlias = Literal["generic", "xla", "iree", "tensorflow"] | os.PathLike[str]
Device: TypeAlias = Literal["cpu", "gpu", "tpu"]
Format: TypeAlias = Literal["text", "bytecode", "portable", "graphdef", "pbtxt"]
Source: TypeAlias = str | bytes | os.PathLike[str]
"""The text or the bytecode itself, or a `pathlib.Path` to a file that holds it."""

_BYTECODE_MAGIC = b"ML\xefR"


class Options(TypedDict, total=False):
    """The arguments of `eggfold.optimize` that leave a function's signature alone."""

    math: Math
    effort: Effort
    target: Target | None
    fold_limit: int | None
    device: Device | None
    rules: Source | Collection[Source]
    builtin_rules: bool
    disable: str | Collection[str]
    generic: bool
    explain: bool
    why: str | Collection[str]
    outline: str | Collection[str]
    verify: bool


@dataclass(frozen=True)
class Result:
    """An optimized program."""

    text: str = field(repr=False)
    report: Report

    @staticmethod
    def _with_unread_report(text: str, report: _native.Report) -> "Result":
        """Reading a report takes a tenth as long as optimizing a small program, so that waits until it is wanted."""
        result = object.__new__(Result)
        vars(result).update(text=text, _unread=report)
        return result

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Report:
            if name != "report" or "_unread" not in vars(self):
                raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
            return vars(self).setdefault("report", Report._read(*vars(self)["_unread"].texts()))

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_unread"} | {"report": self.report}

    @property
    def data(self) -> bytes:
        """The contents of its file: in the format that `emit` asked for, or else in the input's."""
        return self.text.encode()

    def save(self, path: str | os.PathLike[str], *, emit: Format | None = None) -> None:
        """Writes the text to a file or, with `emit`, the program in another format."""
        if emit is None or emit == "text":
            Path(path).write_bytes(self.text.encode())
        else:
            _native.Model.of_source(("<text>", self.text)).save_as(path, emit)


class ModelResult(Result):
    """An optimized program whose format is not text."""

    def __init__(self, model: _native.Model, report: Report, generic: bool, emit: Format | None) -> None:
        vars(self).update(report=report, _model=model, _generic=generic, _emit=emit)

    @cached_property
    def data(self) -> bytes:
        """The contents of its file, which are made when they are first asked for. A SavedModel has none."""
        emit = vars(self)["_emit"]
        return self.text.encode() if emit == "text" else bytes(vars(self)["_model"].to_bytes(emit))

    @cached_property
    def text(self) -> str:
        """The model as MLIR, with its constants. It is printed when it is first asked for."""
        return str(vars(self)["_model"].to_text(vars(self)["_generic"]))

    def save(self, path: str | os.PathLike[str], *, emit: Format | None = None) -> None:
        """Writes it in the format that it had, or in that of `emit`. A folder replaces only another SavedModel."""
        if (emit := emit or vars(self)["_emit"]) is None:
            vars(self)["_model"].save(path)
        else:
            vars(self)["_model"].save_as(path, emit)


def optimize(
    text: Source,
    *,
    math: Math = "exact",
    effort: Effort = "normal",
    target: Target | None = None,
    fold_limit: int | None = 4096,
    device: Device | None = None,
    rules: Source | Collection[Source] = (),
    builtin_rules: bool = True,
    disable: str | Collection[str] = (),
    specialize: bool = False,
    shapes: Sequence[Sequence[int] | None] | None = None,
    function: str | None = None,
    generic: bool = False,
    explain: bool = False,
    why: str | Collection[str] = (),
    outline: str | Collection[str] = (),
    verify: bool = False,
    freeze: bool = False,
    signatures: str | Collection[str] = (),
    outputs: str | Collection[str] = (),
    emit: Format | None = None,
    emit_version: str | None = None,
) -> Result:
    """Optimizes a StableHLO or TensorFlow MLIR program, a SavedModel or a GraphDef. Other threads run meanwhile.

    Args:
        text: Text or bytecode, or a `Path` to it, to a SavedModel's folder, or to a `.pb` or `.pbtxt` file.
        math: What may change: nothing, rounding and signs of zero, or also the results for NaN and infinities.
        effort: "low" only simplifies, "normal" also saturates e-graphs, "high" saturates whole functions.
        target: The back end, or the `Path` of its JSON file; by default "tensorflow" for its files, else "generic".
        fold_limit: How many bytes any one fold may add; `None` folds whatever can be folded.
        device: The device of the ops that name none, for rules that ask.
        rules: More rules, each as text or as a `Path`.
        builtin_rules: Whether to use the built-in rules too.
        disable: The names of rules to leave out.
        specialize: Fix arguments to the shapes and values in their `python_test_attrs` attributes.
        shapes: Fix arguments to these shapes; `None` leaves one as it is.
        function: The function that `shapes` is for; by default `main`, or the only public one.
        generic: Print every op in MLIR's generic form.
        explain: List each change in `report.events`.
        why: The names of rules whose nearest misses to list in `report.why`.
        outline: The layers to make composites of, such as "attention", or "all".
        verify: Compare the result with the input on seeded inputs, as `eggfold.verify` does.
        freeze: Make constants of a SavedModel's variables, and keep only what its signatures need.
        signatures: The signatures that `freeze` keeps; by default all.
        outputs: The tensors of a GraphDef to keep, such as "a" or "b:1"; by default the nodes that nothing reads.
        emit: The format of the result's `data` and `save`; by default the input's.
        emit_version: Make a portable artifact of this version of StableHLO, such as "1.13.0"; by default the input's.

    Raises:
        DiagnosticError: The program, the model, a rule or its replacement is not valid, or `shapes` does not fit.
        VerificationError: With `verify`, the result was not shown to compute the same.
        ValueError: An option has no such value.
    """
    if specialize and shapes is not None:
        raise ValueError("give either specialize or shapes")
    if function is not None and shapes is None:
        raise ValueError("function says what shapes is for, so it needs shapes")
    settings = _settings(
        math,
        effort,
        fold_limit,
        rules,
        builtin_rules,
        disable,
        generic,
        explain,
        device,
        target=target,
        why=why,
        outline=outline,
    )
    is_model = isinstance(text, os.PathLike) and _is_model(Path(text))
    if is_model and (specialize or shapes is not None):
        raise ValueError("specialize and shapes are for MLIR, not for a SavedModel or a GraphDef")
    if not is_model and (freeze or signatures or outputs):
        raise ValueError("freeze, signatures and outputs need the Path of a SavedModel or a GraphDef")
    if emit is not None and emit not in get_args(Format):
        raise ValueError(f"emit must be one of {', '.join(get_args(Format))}, not {emit!r}")
    settings |= {"specialize": specialize, "shapes": shapes, "function": function}
    if is_model or emit or emit_version or _is_bytecode(text):
        if isinstance(text, os.PathLike):
            model = _native.Model(text, _names(outputs), _names(signatures), freeze)
        else:
            model = _native.Model.of_source(_named(text, "<bytes>" if _is_bytecode(text) else "<text>"))
        if emit == "portable" or emit_version is not None:
            model.make_portable(emit_version)
        report = Report._read(*_with_warnings_told(model.optimize(settings)).texts())
        if verify:
            original = text if isinstance(text, os.PathLike) else _named(text, "<original>")
            _require_agreement(original, model, settings, outputs=outputs, signatures=signatures)
        return ModelResult(model, report, generic, emit)
    optimized, unread = _native.optimize(_named(text, "<text>"), settings)
    result = Result._with_unread_report(optimized, _with_warnings_told(unread))
    if verify:
        _require_agreement(_named(text, "<text>"), ("<optimized>", optimized), settings)
    return result


def optimize_graph_def(encoded: bytes, options: Options) -> tuple[bytes, Report]:
    others: dict[str, Any] = {name: value for name, value in options.items() if name != "verify"}
    original, settings = ("<graph>.pb", encoded), _settings(**others)
    optimized, unread = _native.optimize_graph_def(original, settings)
    if options.get("verify"):
        _require_agreement(original, ("<optimized>.pb", optimized), settings)
    return optimized, Report._read(*_with_warnings_told(unread).texts())


def verify(
    before: Source,
    after: Source | Result,
    *,
    math: Math = "exact",
    inputs: Sequence[Any] = (),
    function: str | None = None,
    rules: Source | Collection[Source] = (),
    cases: int = 3,
    seed: int = 0,
    signatures: str | Collection[str] = (),
    outputs: str | Collection[str] = (),
) -> VerifyReport:
    """Runs two models on the same inputs, and compares their outputs. The report is true if they agree.

    Args:
        before: The original, in any form that `optimize` takes.
        after: The same, or a result of `optimize`.
        math: What may differ.
        inputs: The arguments, as arrays or as `Path`s of `.npy` files. Without any, they are made up.
        function: The function to compare; by default all public ones, or with `inputs`, the main one.
        rules: Rules whose meanings say how to run ops of your own.
        cases: How many sets of inputs to make up.
        seed: Another seed gives other inputs.
        signatures: The signatures of a SavedModel to compare; by default all.
        outputs: The tensors of a GraphDef to compare; by default the nodes that nothing reads.

    Raises:
        DiagnosticError: A model is not valid or cannot be run, or their signatures do not match.
    """
    if cases < 1 or not 0 <= seed < 2**64:
        raise ValueError("cases must be positive, and seed a number of 64 bits without a sign")
    if isinstance(after, Result):
        after = vars(after).get("_model") or after.text
    first, second = (
        model if isinstance(model, os.PathLike | _native.Model) else _named(model, name)
        for model, name in ((before, "<before>"), (after, "<after>"))
    )
    files = [_npy(array, f"<input {index}>") for index, array in enumerate(inputs)]
    settings = _settings(math, rules=rules) | {"function": function, "inputs": files, "cases": cases, "seed": seed}
    return _compare(first, second, settings, signatures, outputs)


def _compare(
    before: Any, after: Any, settings: dict[str, Any], signatures: str | Collection[str], outputs: str | Collection[str]
) -> VerifyReport:
    names = {"signatures": _names(signatures), "outputs": _names(outputs)}
    return VerifyReport._read(*_native.verify(before, after, {"inputs": [], "cases": 3, "seed": 0} | settings | names))


def _require_agreement(
    before: Any,
    after: Any,
    settings: dict[str, Any],
    signatures: str | Collection[str] = (),
    outputs: str | Collection[str] = (),
) -> None:
    if not (report := _compare(before, after, settings | {"function": None}, signatures, outputs)):
        raise VerificationError(report)


def _npy(array: Any, name: str) -> tuple[str, str | bytes]:
    if isinstance(array, os.PathLike):
        return _named(array, name)
    import numpy as np  # Whoever has arrays has NumPy, and nobody else needs it.

    file = io.BytesIO()
    np.save(file, np.asarray(array, order="C"), allow_pickle=False)
    return name, file.getvalue()


def _settings(
    math: Math = "exact",
    effort: Effort = "normal",
    fold_limit: int | None = 4096,
    rules: Source | Collection[Source] = (),
    builtin_rules: bool = True,
    disable: str | Collection[str] = (),
    generic: bool = False,
    explain: bool = False,
    device: Device | None = None,
    *,
    target: Target | None = None,
    why: str | Collection[str] = (),
    outline: str | Collection[str] = (),
) -> dict[str, Any]:
    if fold_limit is not None and not 0 <= fold_limit < 2**64:
        raise ValueError(f"fold_limit must be a number of bytes or None, not {fold_limit}")
    rule_sources = [rules] if isinstance(rules, str | bytes | os.PathLike) else rules
    return {
        "math": math,
        "effort": effort,
        "target": target if isinstance(target, str) else None,
        "target_file": _named(target, "") if isinstance(target, os.PathLike) else None,
        "fold_limit": fold_limit,
        "device": device,
        "rules": [_named(source, f"<rules {index}>") for index, source in enumerate(rule_sources)],
        "builtin_rules": builtin_rules,
        "disable": _names(disable),
        "specialize": False,
        "shapes": None,
        "function": None,
        "generic": generic,
        "explain": explain,
        "why": _names(why),
        "outline": _names(outline),
    }


def _with_warnings_told(report: _native.Report) -> _native.Report:
    for warning in report.warnings():
        warnings.warn(warning, RuntimeWarning, stacklevel=3)
    return report


def graph(text: Source) -> str:
    """Draws a program, a SavedModel or a GraphDef in Graphviz's DOT language."""
    if isinstance(text, os.PathLike) and _is_model(Path(text)):
        return _native.Model(text, [], [], False).graph()
    return _native.graph(_named(text, "<text>"))


def check_names(options: Options) -> None:
    """Rejects the names that `Options` does not have, before a framework spends time on exporting."""
    if unknown := sorted(options.keys() - Options.__optional_keys__):
        known = ", ".join(Options.__annotations__)
        raise TypeError(f"there is no option {unknown[0]!r} here; the options are {known}")


def _is_model(path: Path) -> bool:
    return path.is_dir() or path.suffix in (".pb", ".pbtxt", ".graphdef")


def _is_bytecode(source: Source) -> bool:
    if isinstance(source, os.PathLike) and Path(source).is_file():
        with open(source, "rb") as file:
            source = file.read(len(_BYTECODE_MAGIC))
    return isinstance(source, bytes | bytearray) and source.startswith(_BYTECODE_MAGIC)


def _names(names: str | Collection[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _named(source: Source, name: str) -> tuple[str, str | bytes]:
    if isinstance(source, os.PathLike):
        return os.fsencode(source).decode(errors="replace"), Path(source).read_bytes()
    if isinstance(source, bytearray):
        return name, bytes(source)
    if not isinstance(source, str | bytes):
        raise TypeError(f"expected text as str or bytes, or a Path, not {type(source).__name__}")
    return name, source
