"""Plays the demo in Chromium at phone width, and saves the pictures in docs/images.

`python docs/screenshots.py [SCENE...]`. Each scene has a new demo, so any can be changed or retaken alone.
"""

import asyncio
import sys
import tempfile
import traceback
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import numpy
from PIL import Image, ImageDraw

from bot import demo
from tests.support import oracle, reading
from tests.support.demo import Visitor, chromium

IMAGES = Path(__file__).with_name("images")
WIDTH, HEIGHT, FILM_HEIGHT, SCALE = 380, 1200, 720, 1.5
DIE_HARD = ["fill B", "pour B A", "empty A", "pour B A", "fill B", "pour B A"]
DETOUR = "fill A, pour A B, fill A, pour A B, empty B, pour A B, fill A, pour A B"


async def animation(you):
    film = Film(you)
    await you.page.set_viewport_size({"width": WIDTH, "height": FILM_HEIGHT})
    await you.do("/play 3 5 4")
    await film.hold(1.6)
    await film.press("Hint")
    await film.hold(2.4)
    for move in DIE_HARD[:-1]:
        await film.press(reading.label(move))
    await film.type(DIE_HARD[-1])
    await film.hold(4)
    film.save("demo")


async def board(you):
    await you.do("/play 3 5 4", "/move fill B", "/move pour B A")
    await you.snap("board")


async def twist(you):
    await you.do("/play 4,7,13 to _,_,9 tank C", "/hint", "/move fill A")
    await you.snap("twist")


async def review(you):
    await you.do("/play 3 5 4", DETOUR, "!review")
    await you.sees("First slip")
    await you.snap("review")
    await you.keep_gif("replay")
    await you.answered(you.press("Map"))
    await you.snap("map")


async def records(you):
    for tier, wasted in [("easy", 0), ("medium", 1), ("expert", 5), ("medium", 0), ("hard", 2)]:
        await you.win(tier, wasted)
    await you.snap("result")
    await you.do("!stats")
    await you.snap("stats")
    for player, tier in [("Player 3", "medium"), ("Player 2", "hard")]:
        await you.turn_to(player)
        await you.win(tier)
    await you.do("!leaderboard")
    await you.snap("leaderboard")


async def homework(you):
    await you.say("/homework")
    await you.page.get_by_label("Title").fill("Week 3: two jugs")
    await you.page.get_by_label("Puzzles").fill("4,11 to 6\n5,13 to 7")
    await you.answered(you.press("Submit"))
    for pupil, wasted in [("Player 2", 0), ("Player 3", 2)]:
        await you.turn_to(pupil)
        for button in ("Start", "Next puzzle"):
            await you.answered(you.press(button))
            await you.finish(wasted)
    await you.turn_to("Player 1")
    await you.answered(you.press("Results"))
    await you.snap("homework")


SCENES = [animation, board, twist, review, records, homework]


class Photographer(Visitor):
    """Waits for the bot to answer, whatever it says, so that scenes outlive changes of wording."""

    @property
    def newest(self):
        return self.message("")

    async def answered(self, action):
        async def shown():
            return await self.page.locator("article:has(.tag) .body").evaluate_all("all => all.map(it => it.innerHTML)")

        before = await shown()
        await action
        async with asyncio.timeout(30):
            while (now := await shown()) == before or "is thinking" in now[-1]:
                await self.page.wait_for_timeout(50)
        await self.page.wait_for_timeout(250)

    async def do(self, *texts):
        for text in texts:
            await self.answered(self.say(text))

    async def win(self, tier, wasted=0):
        await self.do(f"/play {tier}")
        await self.finish(wasted)

    async def finish(self, wasted=0):
        """Solve the newest board, in so many moves more than par."""
        text = (await self.newest.inner_text()).replace("\xa0", " ")
        line = oracle.solve_wasting(reading.puzzle_in(text), reading.levels(text), wasted)
        await self.do(f"/move {', '.join(line)}")

    async def snap(self, name):
        await self.page.mouse.move(0, 0)
        await self.newest.evaluate("it => { it.classList.remove('continued'); it.style.paddingBlock = '12px' }")
        await self.newest.screenshot(path=IMAGES / f"{name}.png")

    async def keep_gif(self, name):
        url = await self.page.locator("img[src^='data:image/gif']").last.get_attribute("src")
        (IMAGES / f"{name}.gif").write_bytes(b64decode(url.partition(",")[2]))


class Film:
    """Stills with set durations, so that the animation is the same on a slow machine."""

    def __init__(self, you):
        self.you, self.frames, self.durations = you, [], []

    async def hold(self, seconds, touching=None):
        await self.you.page.mouse.move(0, 0)
        frame = Image.open(BytesIO(await self.you.page.screenshot())).convert("RGB")
        if box := touching and await touching.bounding_box():
            centre = SCALE * (box["x"] + box["width"] / 2), SCALE * (box["y"] + box["height"] / 2)
            ImageDraw.Draw(frame, "RGBA").circle(centre, 22 * SCALE, "#ffffff50", "#ffffffe0", 3)
        self.frames.append(frame)
        self.durations.append(int(seconds * 1000))

    async def type(self, text):
        for length in range(2, len(text) + 1, 2):
            await self.you.box.fill(text[:length])
            await self.hold(0.15)
        await self.you.box.fill(text)
        await self.hold(0.5)
        await self.you.do(text)

    async def press(self, label):
        await self.hold(0.35, touching=self.you.button(label))
        await self.you.answered(self.you.press(label))
        await self.hold(0.65)

    def save(self, name):
        """All frames share one palette, or the greys would shimmer."""
        strip = Image.fromarray(numpy.vstack(self.frames)).quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1000)
        width, height = self.frames[0].size
        first, *rest = (strip.crop((0, top, width, top + height)) for top in range(0, strip.height, height))
        first.save(IMAGES / f"{name}.gif", save_all=True, append_images=rest, duration=self.durations, loop=0)


async def shoot(scene, browser):
    with tempfile.TemporaryDirectory() as folder:
        async with (
            demo.running(Path(folder, "demo.db")) as url,
            await browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, device_scale_factor=SCALE) as page,
        ):
            you = Photographer(page)
            await you.open(url)
            await scene(you)


async def main(*names):
    failed = []
    async with chromium() as browser:
        for scene in (scene for scene in SCENES if not names or scene.__name__ in names):
            try:
                await shoot(scene, browser)
            except Exception:
                traceback.print_exc()
                failed.append(scene.__name__)
    return f"These scenes failed: {', '.join(failed)}" if failed else None


if __name__ == "__main__":
    sys.exit(asyncio.run(main(*sys.argv[1:])))
