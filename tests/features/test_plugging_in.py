"""A feature lives in one place: it can be added from outside the package, and the rest does not name it."""

import ast
import re
import sys
from pathlib import Path

import pytest

import bot
from bot.chat.board import routes
from bot.chat.board.mode_view import ModeView
from bot.chat.declaring import options
from bot.chat.declaring.commands import Section
from bot.chat.declaring.feature import Feature, Features
from bot.chat.handling import venue
from bot.chat.text.reply import Route, button
from bot.features.installed import FEATURES
from bot.game.engine.rulebook import Credit, Leaderboard, PlainMode
from bot.game.loop import lifecycle
from bot.game.loop.dealer import Issued
from bot.store.standings import Merge
from puzzles import notation
from tests.support.simulator import Simulator

ALSO_ORDINARY_WORDS = {"board", "name", "period", "pour", "restart", "undo"}
BREWED = Leaderboard("tea", "Tea", Merge.SUM, "Brew some.")


class Tea(PlainMode):
    name, hints = "tea", False

    def credits(self, ctx, game):
        return [Credit(BREWED, game.par)] if game.score else []


class TeaView(ModeView):
    mode, title = Tea(), "Teatime"

    def earnings(self, board, _):
        return "The pot is ready."

    def next_buttons(self, board, _):
        return [button("Another pot", tea, 1)]


toy = Feature(views=[TeaView()], leaderboards=[BREWED])


@toy.command("tea", "Measure water for tea", options.Number("cups", "How many", 1, 4), section=Section.PLAY)
async def tea(request, cups: int = 2):
    issued = Issued(notation.read(f"3,5 to {cups}"))
    await venue.open_game(request, await request.engine.change(request.asker, lifecycle.begin, TeaView.mode, issued))


async def test_a_mode_and_command_from_outside_play_by_slash_typing_and_button(tmp_path):
    async with Simulator(tmp_path / "games.db", features=Features(*FEATURES.each, toy)) as sim:
        one = sim.player("one")
        assert "/tea" in await one.slash("help")
        result = await one.win("tea")
        assert "Teatime" in result
        assert "The pot is ready." in result
        assert "3,5 to 2" in result
        assert "3,5 to 1" in await one.press("Another pot")
        assert "no hints" in await one.slash("hint")
        await one.solve()
        assert "3,5 to 4" in await one.say("!tea 4")
        await sim.restart()
        assert (await one.solve()).score == 100
        assert "Teatime" in await one.press("Review")
        assert "🥇 one · 12" in await one.say("!leaderboard tea")


def test_a_name_cannot_be_declared_twice():
    with pytest.raises(ValueError, match="tea"):
        Features(toy, toy)


def features_named_in(source):
    """A feature's, mode's or command's name as a string, or a mode's in a name or a comment."""
    modes = set(FEATURES.rulebook.modes) - {"practice", "retry"}  # several features start one, and the other is a verb
    loop = {route.id for route in vars(routes).values() if isinstance(route, Route)}
    names = modes | set(FEATURES.actions) - loop - ALSO_ORDINARY_WORDS
    strings = {node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)}
    words = {
        mode for mode in modes if re.search(rf"(?<![a-z/]){mode.replace('coop', 'co-?op')}s?(?![a-z])", source, re.I)
    }
    return (strings & names) | words


def test_the_loop_the_board_and_the_shared_store_name_no_feature():
    sources = [
        path for layer in ("game", "chat", "store") for path in Path(bot.__file__).parent.glob(f"{layer}/**/*.py")
    ]
    assert {path.name: found for path in sources if (found := features_named_in(path.read_text("utf-8")))} == {}


@pytest.mark.parametrize("source", ['Route("learn")', 'features.typed.get("help")', "if game.is_sprint: pass"])
def test_each_way_of_naming_a_feature_is_noticed(source):
    assert features_named_in(source)


def test_every_route_leads_to_an_action():
    modules = [module for name, module in sys.modules.items() if name.startswith(("bot.features", "bot.chat.board"))]
    declared = {route.id for module in modules for route in vars(module).values() if isinstance(route, Route)}
    assert len(declared) > 40
    assert declared <= set(FEATURES.actions)
