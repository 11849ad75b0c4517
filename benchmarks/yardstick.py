"""The yardstick: the bot that a competent author writes first, with a commit, a picture and a reply per move.

It plays only two-jug `A B C` puzzles, keeps no standings and does not deduplicate. Leave its work per move as it is.
FLOOR=1 drops the picture and the commit, which leaves the cost of discord.py alone.
"""

import io
import os
from collections import deque

import aiosqlite
import discord
from discord import app_commands, ui
from PIL import Image, ImageDraw, ImageFont

MOVES = {
    "fill A": "Fill A",
    "empty A": "Empty A",
    "pour A B": "A → B",
    "fill B": "Fill B",
    "empty B": "Empty B",
    "pour B A": "B → A",
}
FLOOR = bool(os.environ.get("FLOOR"))
FONT = ImageFont.load_default(28)


def step(a, b, x, y, move):
    to_b, to_a = min(x, b - y), min(y, a - x)
    after = (a, y), (0, y), (x - to_b, y + to_b), (x, b), (x, 0), (x + to_a, y - to_a)
    return after[list(MOVES).index(move)]


def solve(a, b, target, start):
    paths, queue = {start: []}, deque([start])
    while queue:
        state = queue.popleft()
        if target in state:
            return paths[state]
        for move in MOVES:
            if (after := step(a, b, *state, move)) not in paths:
                paths[after] = [*paths[state], move]
                queue.append(after)
    return None


def picture(jugs):
    image = Image.new("RGB", (640, 320), "#23262d")
    draw = ImageDraw.Draw(image)
    for index, (level, capacity) in enumerate(jugs):
        left, unit = 120 + 240 * index, 230 / max(c for _, c in jugs)
        draw.rectangle((left, 270 - level * unit, left + 160, 270), "#3a9bf0")
        draw.rounded_rectangle((left, 270 - capacity * unit, left + 160, 270), 12, outline="white", width=4)
        draw.text((left + 40, 280), f"{level}/{capacity}", font=FONT)
    data = io.BytesIO()
    image.save(data, "PNG")
    data.seek(0)
    return discord.File(data, "board.png")


def board(a, b, target, x, y, moves, par):
    text = f"A {x}/{a} · B {y}/{b}\nMoves {moves} · Par {par}"
    if target in (x, y):
        text += f"\nScore {100 * par // moves}"
    view = ui.View(timeout=None)
    for action, label in (MOVES | {name: name for name in ("Hint", "Undo", "Restart", "Give up")}).items():
        view.add_item(Press(action, label))
    view.stop()
    embed = discord.Embed(title=f"Measure {target}", description=text)
    if FLOOR:
        return {"embed": embed, "view": view}, []
    return {"embed": embed.set_image(url="attachment://board.png"), "view": view}, [picture([(x, a), (y, b)])]


async def load(player):
    rows = await client.db.execute_fetchall("select a, b, target, x, y, moves, par from game where player=?", (player,))
    return rows[0] if rows else None


async def save(player, game):
    await client.db.execute("replace into game values (?,?,?,?,?,?,?,?)", (player, *game))
    if not FLOOR:
        await client.db.commit()
    return board(*game)


async def play_move(player, move):
    a, b, target, x, y, moves, par = await load(player)
    return await save(player, (a, b, target, *step(a, b, x, y, move), moves + 1, par))


class Press(ui.DynamicItem[ui.Button], template=r"do:(?P<action>.+)"):
    def __init__(self, action, label):
        super().__init__(ui.Button(label=label, custom_id=f"do:{action}"))
        self.action = action

    @classmethod
    async def from_custom_id(cls, interaction, item, match):
        return cls(match["action"], item.label)

    async def callback(self, interaction):
        parts, files = await play_move(interaction.user.id, self.action)
        await interaction.response.edit_message(**parts, attachments=files)


class Baseline(discord.Client):
    async def setup_hook(self):
        self.db = await aiosqlite.connect(os.environ["POURFECT_DB"])
        await self.db.executescript(
            "pragma journal_mode=wal; pragma synchronous=full;"
            "create table if not exists game(player integer primary key, a, b, target, x, y, moves, par)"
        )
        self.add_dynamic_items(Press)
        await tree.sync()

    async def on_message(self, message):
        if message.content in MOVES and await load(message.author.id):
            parts, files = await play_move(message.author.id, message.content)
            await message.channel.send(message.author.mention, **parts, files=files)


client = Baseline(intents=discord.Intents.default() | discord.Intents(message_content=True))
tree = app_commands.CommandTree(client)


@tree.command()
async def play(interaction: discord.Interaction, puzzle: str):
    a, b, target = map(int, puzzle.split())
    parts, files = await save(interaction.user.id, (a, b, target, 0, 0, 0, len(solve(a, b, target, (0, 0)))))
    await interaction.response.send_message(**parts, files=files)


@tree.command(name="board")
async def show(interaction: discord.Interaction):
    parts, files = board(*await load(interaction.user.id))
    await interaction.response.send_message(**parts, files=files)


@tree.command()
async def hint(interaction: discord.Interaction):
    a, b, target, x, y, *_ = await load(interaction.user.id)
    await interaction.response.send_message(f"Hint: {solve(a, b, target, (x, y))[0]}", ephemeral=True)


client.run(os.environ["DISCORD_TOKEN"])
