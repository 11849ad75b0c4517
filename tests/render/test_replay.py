import io
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageSequence

from bot.render import canvas, gif, replay
from puzzles import notation
from puzzles.attempt import Attempt

PUZZLE = notation.read("3,5 to 2")
BEST = Attempt.replay(PUZZLE, ["fill B", "pour B A"]).standing
PANE = 190
PEAKS = """
from bot.render import replay
from puzzles import attempt, notation
for rounds in (1, 15, 500):
    replay.comparison(attempt.Attempt.replay(notation.read("5,5,6,6,7,7 to 1"), ["fill B", "empty B"] * rounds), [])
    print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""


def frames(animation):
    images = ImageSequence.Iterator(Image.open(io.BytesIO(animation)))
    return [(np.asarray(image.convert("RGB")), image.info["duration"]) for image in images]


def rests(*log):
    """The player's pane at the start and after each step."""
    shown = frames(replay.comparison(Attempt.replay(PUZZLE, log), BEST))
    return [pixels[:PANE] for pixels, milliseconds in shown if milliseconds > 100]


def test_an_encoded_animation_decodes_to_its_frames():
    rng, pictures = np.random.default_rng(1), [canvas.blank(40, 30)]
    for _ in range(30):
        pictures.append(picture := pictures[-1].copy())
        (top, bottom), (left, right) = np.sort(rng.integers(31, size=2)), np.sort(rng.integers(41, size=2))
        picture[top:bottom, left:right] = rng.integers(256, size=(bottom - top, right - left))
    pictures.append(pictures[-1])
    decoded = frames(gif.encode((picture, 10 * number) for number, picture in enumerate(pictures, 1)))
    for number, (picture, (pixels, milliseconds)) in enumerate(zip(pictures, decoded, strict=True), 1):
        assert (pixels == np.asarray(canvas.as_image(picture).convert("RGB"))).all()
        assert milliseconds == 10 * number


def test_a_replay_shows_only_the_moves_that_stand():
    assert np.array_equal(rests("hint", "fill B", "restart", "fill A", "fill B", "undo"), rests("fill A"))


def test_a_demonstration_is_the_shortest_line_alone_and_slower():
    both, alone = frames(replay.comparison(Attempt.replay(PUZZLE), BEST)), frames(replay.demonstration(PUZZLE, BEST))
    for (pair, quick), (single, slow) in zip(both, alone, strict=True):
        assert (pair[PANE + 2 : PANE + 30, -150:] == single[2:30, -150:]).all()
        assert slow == 2 * quick


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_replays_memory_does_not_grow_with_the_game():
    shortest, *longer = map(int, subprocess.check_output([sys.executable, "-c", PEAKS]).split())
    assert max(longer) - shortest < 20_000  # kilobytes
