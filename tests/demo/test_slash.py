from unittest.mock import Mock

import pytest
from simcord import ChannelHandle, MemberActor

from bot.demo import slash

TEXT, WHOLE, FLAG, PLAYER, CHANNEL = 3, 4, 5, 6, 7
NAMED = {"@Player 2": Mock(MemberActor), "#puzzles": Mock(ChannelHandle)}
EASY = {"name": "easy", "name_localizations": {"zh-CN": "简单"}, "value": "easy"}
DECLARED = {
    "play": [("tier", TEXT, {"choices": [EASY]}), ("puzzle", TEXT, {})],
    "pour": [("from", TEXT, {"required": True}), ("to", TEXT, {"required": True, "autocomplete": True})],
    "setup hide": [("player", PLAYER, {"required": True}), ("hidden", FLAG, {})],
    "setup daily": [("channel", CHANNEL, {}), ("hour", WHOLE, {"max_value": 23})],
    "undo": [],
}


def commands(locale="en-US"):
    def declared(options):
        return [{"name": name, "description": "about", "type": kind, **more} for name, kind, more in options]

    return [
        slash.read_declaration(name, {"description": "about", "options": declared(options)}, locale, NAMED)
        for name, options in DECLARED.items()
    ]


@pytest.mark.parametrize(
    ("text", "name", "options"),
    [
        ("/play puzzle:7 11 2", "play", {"puzzle": "7 11 2"}),
        ("/Play  PUZZLE： A:3 5 to 4 tier:Easy", "play", {"puzzle": "A:3 5 to 4", "tier": "easy"}),
        ("/play 7 11 2", "play", {"puzzle": "7 11 2"}),
        ("/play easy puzzle:", "play", {"tier": "easy"}),
        ("/pour A B", "pour", {"from": "A", "to": "B"}),
        ("/pour B to A", "pour", {"from": "B", "to": "A"}),
        ("/pour from the big jug into the 3", "pour", {"from": "the big jug", "to": "the 3"}),
        ("/pour B->A", "pour", {"from": "B", "to": "A"}),
        ("/pour B from:A", "pour", {"from": "A", "to": "B"}),
        ("/setup hide player 2 false", "setup hide", {"player": NAMED["@Player 2"], "hidden": False}),
        ("/setup  daily hour:7 channel:#puzzles", "setup daily", {"channel": NAMED["#puzzles"], "hour": 7}),
    ],
)
def test_a_command_is_read_with_or_without_its_options_names(text, name, options):
    assert slash.read(text, commands()) == (name, options)


def test_a_choice_is_read_in_the_players_language():
    assert slash.read("/play 简单", commands("zh-CN")) == ("play", {"tier": "easy"})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("/plays", "no /plays"),
        ("/setup", "Try /setup hide, /setup daily"),
        ("/pour A", "needs to"),
        ("/undo twice", "no place for “twice”"),
        ("/setup daily hour:soon", "whole number"),
        ("/setup daily hour:24", "≤ 23"),
        ("/setup hide #puzzles", "from: @Player 2"),
    ],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(slash.Mistake, match=cause):
        slash.read(text, commands())


@pytest.mark.parametrize(
    ("text", "completions"),
    [
        ("/p", ["/play ", "/pour "]),
        ("/hi", ["/setup hide "]),
        ("/setup d", ["/setup daily "]),
        ("/play ", ["/play tier:", "/play puzzle:"]),
        ("/play tier:e", ["/play tier:easy "]),
        ("/play tier:easy pu", ["/play tier:easy puzzle:"]),
        ("/play puzzle:3 5", []),
        ("/setup hide player:", ["/setup hide player:@Player 2 "]),
        ("/pour from:A to:x", ["/pour from:A to:x-after-A "]),
    ],
)
async def test_suggestions_complete_commands_options_and_values(text, completions):
    async def autocomplete(command, option, typed, filled):
        return [{"name": "shown", "value": f"{typed}-after-{filled['from']}"}]

    assert [it["text"] for it in await slash.suggest(text, commands(), autocomplete)] == completions
