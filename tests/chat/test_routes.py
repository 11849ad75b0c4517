import subprocess
import sys
from pathlib import Path


def test_mypy_catches_each_way_that_a_button_or_an_action_can_miss_its_route():
    command = [sys.executable, "-m", "mypy", "--module", "tests.chat.mismatched_buttons"]
    report = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True).stdout
    assert "1 source file" in report
    assert "mismatched_buttons.py" not in report
