"""This module declares `/remind`, and the job that sends reminders."""

from datetime import UTC, time
from functools import partial

from bot import times
from bot.chat.declaring import options
from bot.chat.declaring.commands import Action
from bot.chat.declaring.feature import Feature
from bot.chat.handling.request import Request, View
from bot.chat.handling.services import Services
from bot.chat.outgoing import failures
from bot.chat.text import language
from bot.chat.text.reply import Abilities
from bot.features.daily.buttons import REMIND, SET_REMINDER
from bot.features.daily.reminders import messages, rules
from bot.features.daily.sender import Sender
from bot.game import days
from bot.game.engine.asker import Asker, Audience
from bot.game.engine.rulebook import Rulebook
from bot.game.loop.play import OnlyChat
from puzzles.reading import commands as game_words
from puzzles.reading.commands import Word
from puzzles.refusal import translatable as _


def _application(services: Services) -> int:
    """Return the id of the bot's Discord application, or 0 before logging in, for which no reminder is due."""
    return services.client.application_id or 0


class Reminders(Sender):
    per_second = 3  # Discord is wary of a bot that sends many direct messages

    async def due(self) -> list[int]:
        return await self.engine.look(Asker(), rules.due, _application(self.services))

    async def send(self, recipient: int) -> None:
        player = Asker(player_id=recipient)
        transport = self.services.transport
        due = await self.engine.change(player, rules.begin, _application(self.services))
        if not due:
            return
        channel_id = due.channel_id
        if not channel_id:
            # The channel is stored, because Discord takes a bot that opens many direct messages for a spammer.
            channel_id = await transport.direct_channel(recipient)
            await self.engine.change(player, rules.set_channel, channel_id)
        if not (due.in_doubt and await self.already_posted(channel_id, due.day)):
            reply = messages.reminder(due, language.find(due.language) or language.ENGLISH)
            await transport.post(channel_id, reply, Abilities(), f"{recipient:x}-{due.day:x}")
        await self.engine.change(player, rules.record_sent, due.day)

    async def refused(self, recipient: int, failure: Exception) -> None:
        player = Asker(player_id=recipient)
        if failures.code_of(failure) in failures.CLOSED_DMS:
            await self.engine.change(player, rules.switch_off, undeliverable=True)
        else:
            await self.engine.change(player, rules.set_channel, None)
            await self.engine.change(player, rules.record_sent, days.day_of(self.engine.clock()))


class _Hour(options.Number):
    """`_Hour` is the `hour` option, which only the slash command takes."""

    def from_word(self, word: str, rulebook: Rulebook) -> None:
        """Read no typed word as the hour, because in `!remind 9 pm` the number is only part of the time."""


def _says_stop(text: str) -> bool:
    said = game_words.parse(text)
    return said is not None and said.word in (Word.STOP, Word.NO)


def _is_a_setting(text: str) -> bool:
    """Return whether the text looks like a time of day, or asks to stop reminders."""
    return times.resembles_time_of_day(text) or _says_stop(text)


feature = Feature(jobs=[Reminders], personal_data=rules.PERSONAL_DATA)


async def _apply_setting(request: Request, at: time | None, off: bool) -> View:
    """Switch the asker's reminder off, or on at a time, and return the view of the setting.

    With no time, a reminder that is already on stays as it is.
    """
    engine, asker = request.engine, request.asker
    application = _application(request.services)
    before = await engine.look(asker, rules.current, application)
    if off:
        await engine.change(asker, rules.switch_off)
    elif at or not before.at:
        await engine.change(asker, rules.switch_on, application, request.language(private=True).code, at)
    after = await engine.look(asker, rules.current, application)
    return partial(messages.setting, after, before.undeliverable, asker.player_id, engine.clock())


@feature.command(
    "remind",
    _("Get a reminder of the daily, at this time each day"),
    _Hour("hour", _("The hour in UTC, from 0 to 23"), 0, 23),
    options.Flag("off", _("True stops reminders")),
    options.Text("time", _("Such as 9pm EST or 18:30 London"), _is_a_setting),
    aliases=["reminder", "reminders"],
    private=True,
    anywhere=True,
    route=REMIND,
)
async def remind(request: Request, hour: int | None = None, off: bool = False, text: str = "") -> None:
    off = off or _says_stop(text)
    at = None if hour is None else time(hour, tzinfo=UTC)
    if text and not off:
        at = await times.time_of_day(text)
    await request.tell(await _apply_setting(request, at, off))


@feature.button(SET_REMINDER, private=True, anywhere=True)
async def change_reminder(request: Request, owner: int, chosen: str | None = None) -> None:
    """Set the presser's reminder to the chosen time, or stop it if no time is chosen.

    A typed command's menu is public, so anyone but its owner is answered in a message of their own.
    """
    at = await times.time_of_day(chosen) if chosen else None
    view = await _apply_setting(request, at, off=not chosen)
    if owner == request.asker.player_id:
        await request.replace(view, private=True)
    else:
        await request.tell(view)


async def _stop_in_reply(request: Request) -> None:
    """Stop the reminders of a player who says `stop` by direct message."""
    if request.asker.audience is not Audience.DIRECT:
        # In a server, `!stop` is for a music bot. Returning would count its sender as someone who uses this one.
        raise OnlyChat
    await remind(request, off=True)


feature.words = {Word.STOP: Action(body=_stop_in_reply, id="stop")}
