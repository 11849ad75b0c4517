import ast
import re
from string import Formatter

import discord
import pytest

from bot import locales
from bot.chat.text import language
from puzzles import notation
from puzzles.reading import moves


def marked():
    """Found from the syntax tree, which also sees into f-strings, where the extractor cannot."""
    for path in locales.sources():
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in locales.KEYWORDS:
                texts = tuple(arg.value for arg in node.args if isinstance(arg, ast.Constant))
                if texts:
                    yield texts if len(texts) > 1 else texts[0]


def fields(text):
    return sorted((name, spec) for _, name, spec, _ in Formatter().parse(text) if name)


@pytest.mark.parametrize("code", locales.codes())
def test_a_catalog_has_every_string_with_the_same_fields_and_commands(code):
    assert discord.Locale(code)
    messages = [message for message in locales.read(code) if message.id]
    extracted = {message.id for message in locales.template() if message.id}
    assert {message.id for message in messages} == extracted == set(marked())
    for message in messages:
        english = message.id[0] if message.pluralizable else message.id
        for translated in message.string if message.pluralizable else [message.string]:
            assert translated, english
            assert not message.fuzzy, english
            assert fields(translated) == fields(english), english
            assert sorted(re.findall(r"`/\w+", translated)) == sorted(re.findall(r"`/\w+", english)), english


def test_chinese_has_one_word_for_each_thing():
    instead = {"指令": "命令", "解出": "解开", "撤回": "撤销", "倒空": "清空", "排位赛": "排位", "连续纪录": "连续天数"}
    for message in locales.read("zh-CN"):
        assert not {word: usual for word, usual in instead.items() if word in "".join(message.string)}, message.id


def test_the_moves_that_chinese_replies_suggest_can_be_typed():
    advice = language.find("zh-CN")("I could not read that as moves. Try `fill A`, `empty B` or `pour A B`.")
    line = moves.resolve(moves.parse(" ".join(re.findall("`(.*?)`", advice))), notation.read("3 5 4"), (0, 0))
    assert list(map(str, line)) == ["fill A", "empty B", "pour A B"]


async def test_every_command_and_option_is_described_in_chinese(sim):
    def described(nodes):
        for node in nodes:
            yield node["description_localizations"]["zh-CN"]
            yield from described(node.get("options", []))

    commands = next(request.json for request in sim.env.http_requests if request.method == "PUT")
    assert all(re.search("[\u4e00-\u9fff]", text) and len(text) <= 100 for text in described(commands))


async def test_private_replies_follow_the_player_and_public_ones_the_server(sim, manager, one):
    sim.rewrite = {"locale": "zh-CN"}
    board = await one.slash("play", puzzle="3 5 4")
    assert "Fill A" in board.controls
    assert "没有" in await one.slash("undo")
    sim.rewrite = {}
    await manager.slash("setup language", language="zh-CN")
    chinese = await one.say("倒满B")
    assert "倒满 A" in chinese.controls
    assert "没有" in await one.say("fill Z")
    assert "思路：" in await one.slash("hint")
    assert "changes nothing" in await one.slash("fill", jug="B")


async def test_moves_are_echoed_in_the_language_of_the_board(sim, one):
    sim.rewrite = {"locale": "zh-CN", "guild_locale": "zh-CN"}
    await one.slash("play", puzzle="3 5 4")
    assert "倒满B, B倒入A" in await one.slash("move", moves="fill B, pour B A")
    assert "倒满A" in await one.slash("fill", jug="A")
    assert "撤销" in await one.slash("undo")
    assert "倒满B, B倒入A, 清空A" in await one.slash("giveup")


async def test_typing_in_a_direct_message_is_answered_in_the_language_that_the_player_used_in_a_server(sim, one):
    sim.rewrite = {"locale": "zh-CN"}
    await one.slash("help")
    sim.rewrite = {}
    assert "玩法" in await one.in_dm().say("help")
