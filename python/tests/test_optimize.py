import dataclasses
import json
import multiprocessing
import pickle
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import eggfold

CLASSIFIER = Path(__file__).parents[2] / "examples/classifier.mlir"

NEGATED = """func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = stablehlo.negate %x : tensor<?xf32>
  %1 = stablehlo.negate %0 : tensor<?xf32> loc("model.py":8:1)
  return %1 : tensor<?xf32>
}
"""
UNDO = "rule undo: stablehlo.negate(stablehlo.negate(x)) => x"


def iota_squared(length):
    return f"""func.func @main() -> tensor<{length}xi32> {{
      %0 = stablehlo.iota dim = 0 : tensor<{length}xi32>
      %1 = stablehlo.multiply %0, %0 : tensor<{length}xi32>
      return %1 : tensor<{length}xi32>
    }}"""


def test_text_bytes_and_paths_give_the_same():
    texts = {eggfold.optimize(it).text for it in (CLASSIFIER, CLASSIFIER.read_text(), CLASSIFIER.read_bytes())}
    assert len(texts) == 1
    assert "stablehlo.transpose" not in texts.pop()


def test_relaxed_math_removes_more():
    exact, relaxed = (eggfold.optimize(CLASSIFIER, math=math).report for math in ("exact", "relaxed"))
    assert exact.before.ops == 23 > exact.after.ops > relaxed.after.ops
    assert "rules that fired most" in str(relaxed)
    assert json.loads(relaxed.to_json())["after"]["ops"] == relaxed.after.ops


def test_a_result_whose_report_is_unread_behaves_as_any_dataclass():
    copies = [pickle.loads(pickle.dumps(eggfold.optimize(NEGATED))), dataclasses.replace(eggfold.optimize(NEGATED))]
    assert [result.report.after.ops for result in copies] == [0, 0]
    result = eggfold.optimize(NEGATED)
    assert result.report is result.report and not hasattr(result, "reports")


def test_low_effort_does_not_saturate():
    assert "saturate" in eggfold.optimize(CLASSIFIER).report.seconds
    assert "saturate" not in eggfold.optimize(CLASSIFIER, effort="low").report.seconds


def test_rules_are_added_explained_and_disabled(tmp_path):
    (tmp_path / "mine.rules").write_text(UNDO)
    for rules in (UNDO, [UNDO], tmp_path / "mine.rules"):
        report = eggfold.optimize(NEGATED, rules=rules, builtin_rules=False, explain=True).report
        assert report.rules == {"undo": 1}
        assert report.events == [eggfold.Event("rule", ["undo"], "stablehlo.negate", 3, '"model.py":8:1', None)]
    assert eggfold.optimize(NEGATED, rules=UNDO, builtin_rules=False, disable="undo").report.after.ops == 2


def test_rules_that_never_settle_warn():
    rule = "rule triple: stablehlo.negate(x) => stablehlo.negate(stablehlo.negate(stablehlo.negate(x)))"
    with pytest.warns(RuntimeWarning, match="triple"):
        eggfold.optimize(NEGATED, rules=rule, builtin_rules=False)


def test_the_fold_limit():
    assert eggfold.Unfolded("stablehlo.iota", "growth", 1) in eggfold.optimize(iota_squared(5000)).report.unfolded
    for limit in (10**6, None):
        assert eggfold.optimize(iota_squared(5000), fold_limit=limit).report.after.ops == 0


def test_specializing():
    assert "-> tensor<7xf32>" in eggfold.optimize(NEGATED, shapes=[(7,)], function="main").text
    annotated = NEGATED.replace(
        "%x: tensor<?xf32>", "%x: tensor<?xf32> {python_test_attrs.static_type = tensor<5xf32>}"
    )
    assert "-> tensor<5xf32>" in eggfold.optimize(annotated, specialize=True).text
    with pytest.raises(eggfold.DiagnosticError, match="cannot have the shape"):
        eggfold.optimize(NEGATED, shapes=[(7, 7)])


def test_the_generic_form():
    assert '"func.func"' in eggfold.optimize(NEGATED, generic=True).text


@pytest.mark.parametrize("name", ["plain", "modèle 🥚"])
def test_the_text_is_an_ordinary_string(name):
    program = (
        f'"a.b"() {{data = dense<"0x{"0A0B0C01" * 50_000}FFFFFFFF"> : tensor<50001xi32>}} : () -> () loc("{name}")'
    )
    text = eggfold.optimize(program).text
    assert name in text and "0A0B0C01" * 50_000 in text and text.endswith("}\n")
    assert {text: 1}[text.encode().decode()] == 1
    assert eggfold.optimize(text).text == text


def test_a_fault_carries_its_diagnostic(tmp_path):
    (path := tmp_path / "bad.mlir").write_text("func.func @f() {\n  %0 = ?\n}")
    with pytest.raises(eggfold.DiagnosticError) as caught:
        eggfold.optimize(path)
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (error.file, error.line, error.column, error.message) == (str(path), 2, 8, "expected an op, found `?`")
        assert str(error) == f"{path}:2:8: error: {error.message}\n  %0 = ?\n       ^"


@pytest.mark.parametrize(
    ("options", "kind", "message"),
    [
        ({"math": "sloppy"}, ValueError, "use exact, relaxed or fast"),
        ({"effort": "most"}, ValueError, "use low, normal or high"),
        ({"fold_limit": -1}, ValueError, "number of bytes"),
        ({"disable": ["transpose-of-transpos"]}, ValueError, "did you mean `transpose-of-transpose`"),
        ({"rules": [UNDO, "rule"]}, eggfold.DiagnosticError, "<rules 1>:1:"),
        ({"rules": [3]}, TypeError, "not int"),
        ({"rules": Path("missing.rules")}, FileNotFoundError, "missing.rules"),
        ({"function": "main"}, ValueError, "needs shapes"),
        ({"shapes": [None], "specialize": True}, ValueError, "either"),
    ],
)
def test_bad_options(options, kind, message):
    with pytest.raises(kind, match=message):
        eggfold.optimize(NEGATED, **options)


@pytest.mark.parametrize("text", [b"\xff\xfe", "[" * 100_000, '"a.b"() ({' * 10_000])
def test_bad_text_is_an_error(text):
    with pytest.raises(eggfold.DiagnosticError):
        eggfold.optimize(text)


def test_other_threads_run_meanwhile():
    steps = "".join(f"%{i + 1} = stablehlo.sine %{i} : tensor<f32>\n" for i in range(200_000))
    program = f"func.func @main(%0: tensor<f32>) -> tensor<f32> {{\n{steps}return %200000 : tensor<f32>\n}}"
    results = []
    worker = threading.Thread(target=lambda: results.append(eggfold.optimize(program)))
    # With no forced switches, this thread gets its turn back early only if the worker gives up the lock.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        worker.start()
        ran_meanwhile = not results
    finally:
        sys.setswitchinterval(interval)
    worker.join()
    assert ran_meanwhile and results[0].report.after.ops == 200_000


def in_own_process(script):
    subprocess.run([sys.executable, "-c", script], check=True, timeout=120)


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_a_forked_child_can_fold_on_several_threads():
    in_own_process(f"""
import eggfold, multiprocessing
def fold(): return eggfold.optimize({iota_squared(2_000_000)!r}, fold_limit=None).report.after.ops
assert fold() == 0
with multiprocessing.get_context("fork").Pool(1) as pool:
    assert pool.apply_async(fold).get(60) == 0
""")


def test_no_framework_is_imported():
    in_own_process("import eggfold, sys; assert not {'jax', 'numpy', 'tensorflow'} & set(sys.modules)")


def test_graph():
    assert r'label="stablehlo.negate\ntensor<?xf32>"' in eggfold.graph(NEGATED)


ABSOLUTE = """func.func @main(%x: tensor<2xi32>) -> tensor<2xi32> {
  %y = stablehlo.abs %x : tensor<2xi32>
  return %y : tensor<2xi32>
}"""


def test_why_gives_the_nearest_miss() -> None:
    report = eggfold.optimize(ABSOLUTE, rules="rule r: stablehlo.abs(x) if is_float(x) => x", why="r").report
    assert report.never_fired == ["r"]
    [miss] = report.why["r"].misses
    assert (miss.op, miss.column, miss.values) == ("stablehlo.abs", 29, {"x": "an argument tensor<2xi32>"})
    assert "this condition is false" in str(report.why["r"])


def test_an_invalid_replacement_raises() -> None:
    with pytest.raises(eggfold.DiagnosticError, match="`r` gives no valid replacement"):
        eggfold.optimize(ABSOLUTE, rules="rule r: stablehlo.abs(x) => stablehlo.sqrt(x)")
