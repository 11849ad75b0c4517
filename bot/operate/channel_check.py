"""Tests a channel for `pourfect doctor --channel`, by posting, editing and deleting a board over HTTP alone."""

from collections.abc import AsyncIterator, Iterator

import discord

from bot.chat.outgoing import failures, permissions
from bot.chat.outgoing.parts import Parts, parts_of
from bot.chat.text.reply import Abilities, Reply, Route, Upload, button
from bot.problem import FAIL, NOTE, OK, Finding, Problem
from bot.render.position import picture
from puzzles import notation
from puzzles.formats import levels_text
from puzzles.rules import Levels

_HOW_TO_FIND_AN_ID = "Turn on Developer Mode in Discord, then use Copy Channel ID."
_HOW_TO_LET_THE_BOT_IN = "Add the bot to the server with the invite link, and allow it View Channel there."
_EFFECT_IF_MISSING = {
    "send_messages": "typed moves and the daily announcement do not work in the channel itself",
    "send_messages_in_threads": "typed moves do not work in threads",
    "embed_links": "boards are plain text",
    "attach_files": "boards have no picture",
    "read_message_history": "a crash may repeat a daily announcement",
}


async def check(client: discord.Client, channel_id: int) -> list[Finding]:
    """Report the bot's permissions in a channel and, if it may post there, try a board. Refuse an unusable channel."""
    try:
        channel = await client.fetch_channel(channel_id)
    except discord.NotFound:
        raise Problem(f"There is no channel {channel_id}. {_HOW_TO_FIND_AN_ID}") from None
    except discord.Forbidden:
        raise Problem(f"The bot cannot see that channel. {_HOW_TO_LET_THE_BOT_IN}") from None
    if isinstance(channel, discord.abc.PrivateChannel) or not isinstance(channel, discord.abc.Messageable):
        raise Problem(
            "Boards cannot be posted in that kind of channel. Choose a server's text channel, a thread or a forum post."
        )
    held = await _permissions(client, channel)
    findings = list(_missing(held, channel))
    if not permissions.missing_to_post(held, channel):
        findings += [finding async for finding in _try_a_board(channel, permissions.abilities_of(held))]
    return findings


async def _permissions(
    client: discord.Client, channel: discord.abc.GuildChannel | discord.Thread
) -> discord.Permissions:
    """Fetch the permissions that the bot has in a channel. A thread has those of its parent."""
    assert client.user
    guild = await client.fetch_guild(channel.guild.id)
    governing_channel = await guild.fetch_channel(
        channel.parent_id if isinstance(channel, discord.Thread) else channel.id
    )
    assert not isinstance(governing_channel, discord.Thread)
    # A text channel's own method would hide Embed Links and Attach Files wherever Send Messages is missing.
    return discord.abc.GuildChannel.permissions_for(governing_channel, await guild.fetch_member(client.user.id))


def _missing(held: discord.Permissions, channel: discord.abc.GuildChannel | discord.Thread) -> Iterator[Finding]:
    """Yield a finding, with its remedy, for each permission that the bot lacks, or one saying that it lacks none."""
    needed_here = {permissions.needed_to_post(channel), "embed_links", "attach_files"}
    missing = [flag for flag in _EFFECT_IF_MISSING if not getattr(held, flag)]
    where = "its parent channel" if isinstance(channel, discord.Thread) else f"#{channel.name}"
    remedy = f"Allow it for the bot's role under Edit Channel, Permissions, in {where}."
    for flag in missing:
        verdict = FAIL if flag in needed_here else NOTE
        yield verdict, f"{permissions.NAMES[flag]} is missing, so {_EFFECT_IF_MISSING[flag]}. {remedy}"
    if not missing:
        yield OK, f"The bot has every permission that it asks for in #{channel.name}."


async def _try_a_board(channel: discord.abc.Messageable, abilities: Abilities) -> AsyncIterator[Finding]:
    """Post, edit and delete a sample board in a channel, and yield a finding for each step."""
    try:
        message = await channel.send(**_board((0, 0), abilities).to_send())
    except failures.ANY as failure:
        yield _failed("post", failure)
        return
    yield OK, f"Posted a board with its buttons, and {'its' if abilities.files else 'no'} picture."
    try:
        await message.edit(**_board((0, 5), abilities).to_edit())
        yield OK, "Edited the board."
    except failures.ANY as failure:
        yield _failed("edit", failure)
    try:
        await message.delete()
        yield OK, "Deleted the board."
    except failures.ANY as failure:
        yield _failed("delete", failure)


def _board(levels: Levels, abilities: Abilities) -> Parts:
    """Build the message of a sample board at these levels, with its buttons disabled."""
    puzzle = notation.read("3,5 to 4")
    text = levels_text(puzzle, levels)
    row = [button(label, Route[str]("doctor"), label, enabled=False) for label in ("Fill A", "Fill B")]
    upload = Upload("board.png", picture(puzzle, levels), text)
    return parts_of(Reply(text, "Checking that I can play here", rows=[row], upload=upload), abilities)


def _failed(step: str, failure: Exception) -> Finding:
    """Return the finding that explains why Discord failed a step, such as "post", and what to do about it."""
    code = failures.code_of(failure)
    if code in failures.BLOCKED:
        remedy = "AutoMod blocked it. Exempt the bot's role from the rule, under Server Settings, AutoMod."
    elif code in failures.UPLOAD_REFUSED:
        remedy = "Discord refuses the picture in this server, so boards will be text."
    elif failures.is_temporary(failure):
        remedy = "That may be temporary, so try again."
    else:
        remedy = f"Discord said: {getattr(failure, 'text', '')}"
    return FAIL, f"Could not {step} the board: {failures.summary(failure)}. {remedy}"
