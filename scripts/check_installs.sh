#!/usr/bin/env bash
# Installs the last commit in each way that a user might, and has each install optimize a program outside the checkout.
# That is six release builds. To check only the packaging, make them quick:
#   CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off scripts/check_installs.sh
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
python=$("$repository/scripts/find_python.sh")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset PYTHONPATH
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$work/target} PIP_DISABLE_PIP_VERSION_CHECK=1

# A clone holds only what is committed, so a file that git lacks makes the check fail.
git init --quiet --initial-branch main clone
git -C clone pull --quiet "$repository" HEAD
cp clone/examples/classifier.mlir model.mlir

# Runs a command that prints the optimized model. All installs must print the same.
check() {
    local name=$1
    shift
    "$@" >output.mlir
    [ -e expected.mlir ] || cp output.mlir expected.mlir
    if ! grep -q stablehlo.dot_general output.mlir || grep -q stablehlo.transpose output.mlir ||
        ! cmp -s output.mlir expected.mlir; then
        echo "error: $name printed something else than the optimized model" >&2
        exit 1
    fi
    echo "ok: $name"
}

check_cargo_install() {
    local name=$1
    shift
    rm -rf root
    cargo install --quiet --locked --root root "$@"
    check "$name" root/bin/eggfold opt model.mlir
}

check_pip_install() {
    "$python" -m venv --clear environment
    environment/bin/pip install --quiet "$2"
    check "$1" environment/bin/python -I -c '
import eggfold, pathlib
for name in "py.typed", "_native.pyi", "jax.py", "tensorflow.py":
    assert pathlib.Path(eggfold.__file__).with_name(name).exists(), name
print(eggfold.optimize(pathlib.Path("model.mlir")).text, end="")'
}

check_cargo_install "cargo install from a path" --path clone
check_cargo_install "cargo install from a git URL" --git "file://$work/clone" eggfold

cargo package --quiet --locked --no-verify --manifest-path clone/Cargo.toml
version=$(root/bin/eggfold --version | cut -d' ' -f2)
tar -xzf "$CARGO_TARGET_DIR/package/eggfold-$version.crate"
check_cargo_install "cargo install from the package" --path "eggfold-$version"

cargo new --quiet --vcs none dependent
cargo add --quiet --manifest-path dependent/Cargo.toml --path clone
cat >dependent/src/main.rs <<'RUST'
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut module = eggfold::parse(eggfold::Source::new("model.mlir", std::fs::read("model.mlir")?))?;
    module.optimize(&eggfold::Options::default());
    print!("{module}");
    Ok(())
}
RUST
check "a crate that depends on eggfold" cargo run --quiet --release --manifest-path dependent/Cargo.toml
if grep -q pyo3 dependent/Cargo.lock; then
    echo "error: a Rust user would build PyO3" >&2
    exit 1
fi

"$python" -m pip wheel --quiet --wheel-dir wheels ./clone
check_pip_install "pip install from a wheel" wheels/eggfold-*.whl
check_pip_install "pip install from a git URL" "git+file://$work/clone"
