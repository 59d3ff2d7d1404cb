#!/usr/bin/env bash
# Prints the path of a Python 3.12, for which both frameworks have wheels: $PYTHON, one on PATH, or one from pyenv.
set -euo pipefail
for python in ${PYTHON:+"$PYTHON"} python3.12 "${PYENV_ROOT:-$HOME/.pyenv}"/versions/3.12*/bin/python; do
    "$python" -c 'import sys; print(sys.executable)' 2>/dev/null && exit
done
echo "error: found no Python 3.12; set PYTHON" >&2
exit 1
