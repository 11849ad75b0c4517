import subprocess
import sys

import pytest

SOLVE = "from bot.cli import app; app(['solve', '--format', 'json', '--explain'])"


def run(code, stdin):
    return subprocess.run([sys.executable, "-c", code], input=stdin, capture_output=True, encoding="utf-8", timeout=60)


def test_explaining_a_small_puzzle_spares_importing_numpy():
    done = run(f"import sys; sys.modules['numpy'] = None; {SOLVE}", "3,5 to 4\n3,5,9 to total 16\n")
    assert done.returncode == 0
    assert '"sums": ["4 = 2×5 − 2×3"]' in done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.parametrize("megabytes", [100, 300], ids=["too little for SciPy", "too little for the search"])
def test_under_a_memory_cap_a_large_puzzle_is_refused_and_the_rest_are_answered(megabytes):
    cap = f"import resource; resource.setrlimit(resource.RLIMIT_AS, ({megabytes} << 20,) * 2)"
    done = run(f"{cap}; {SOLVE}", "641,643,647 to 1,2,0\n7,11,13 to 1,2,0\n")
    assert done.stderr.startswith("line 1: There is not enough memory")
    assert done.stderr.count("\n") == 1
    assert done.returncode == 1
    assert done.stdout.startswith('{"puzzle": "7,11,13 to 1,2,0", "par": ')
