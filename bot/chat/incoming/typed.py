"""Chat. Other bots share the prefix and people are mostly talking to each other, so in doubt, stay silent."""

import unicodedata

import discord

from bot.chat.declaring import commands
from bot.chat.declaring.commands import Call
from bot.chat.declaring.feature import Features
from bot.chat.handling.request import Request
from bot.chat.handling.services import OpenQuestion, Services
from bot.chat.handling.typed_request import Typed
from bot.chat.incoming import dispatch, pressed, questions, typed_options
from bot.game.loop import play
from puzzles import notation
from puzzles.reading import commands as game_words
from puzzles.reading.commands import Word
from puzzles.refusal import Refusal

_TALL, _PHONE_COLUMNS = 10, 40


async def heard(services: Services, message: discord.Message) -> None:
    content = message.content
    tall = message.embeds or message.attachments or message.stickers
    services.delivery.note_chat(
        message.channel.id, message.id, _TALL if tall else 1 + content.count("\n") + len(content) // _PHONE_COLUMNS
    )
    if message.author.bot or message.is_system():
        return
    if not content:
        await _point_to_the_right_mention(services, message)
        return
    text, mentioned = _without_mention(content, message)
    addressed = mentioned or not message.guild
    prefix = unicodedata.normalize("NFKC", services.setup.of(message.guild.id if message.guild else 0).prefix)
    if prefixed := text[: len(prefix)].lower() == prefix:
        text = text[len(prefix) :]
    if not (text or addressed):
        return
    meant = addressed or prefixed
    said = game_words.parse(text)
    question = _take_open_question(services, message, text)
    call = _answer(services.features, question, said, addressed) or _read(
        services.features, text, said, meant, addressed
    )
    # Other bots share the prefix, so only those who use this one are told that it could not read a command.
    if not (call or (prefixed and text[:1].isalpha())):
        return
    request = Typed(services, message, unprompted=not meant)
    if not call and await _is_a_regular(request):
        call = _read(services.features, text, said, meant, addressed=True)
    if call:
        await dispatch.handle(request, call)


def _take_open_question(services: Services, message: discord.Message, text: str) -> OpenQuestion | None:
    """Return the question that this message may answer. A player's later messages cannot answer it."""
    question = services.open_questions.pop((message.channel.id, message.author.id), None)
    if "?" in text:  # from now on, anyone's "yes" may answer this message instead
        for key in [key for key in services.open_questions if key[0] == message.channel.id]:
            services.open_questions.pop(key, None)
    return question


def _answer(
    features: Features, question: OpenQuestion | None, said: game_words.Command | None, addressed: bool
) -> Call | None:
    """Return what a typed answer asks for, or None if the message is no answer, or is only chat.

    While a question is open, "stop" means "no". At other times it is left to the feature that declares it.
    """
    if not said:
        return None
    if question and said.word in (Word.NO, Word.STOP):
        return pressed.find(features, question.no.split(":")) if question.no else questions.decline.asked()
    if question and question.yes and said.word is Word.YES:
        return pressed.find(features, question.yes.split(":"))
    if addressed and said.word in (Word.YES, Word.NO):
        return commands.refuse.asked(
            Refusal("Nothing changed. To answer a question of mine, press one of its buttons.")
        )
    return None


async def _is_a_regular(request: Request) -> bool:
    asker = request.asker
    remembered = (asker.channel_id, asker.player_id) in request.services.regulars
    return remembered or await request.engine.look(asker, play.has_played_here_today)  # as before a restart


def _read(features: Features, text: str, said: game_words.Command | None, meant: bool, addressed: bool) -> Call | None:
    """Return what the text asks for. What is addressed to the bot always gets an answer."""
    words = text.removeprefix("/") if addressed else text
    name, rest = [*words.split(maxsplit=1), "", ""][:2]
    name = name.lower().rstrip(".!?") or name
    if (
        rest.strip(".!? ") and (whole := " ".join(words.lower().split()).rstrip(".!?")) in features.typed
    ):  # as "give up" is
        name, rest = whole, ""
    command = features.typed.get(name) if meant else None
    if command and (arguments := typed_options.read(command, rest, addressed, features.rulebook)) is not None:
        return command.asked(**arguments)
    if said and said.word in features.words:
        return features.words[said.word].asked(*said.numbers)
    call = next(filter(None, (read(words, addressed) for read in features.readers)), None)
    if call or not addressed:
        return call
    if command:
        unread = Refusal("I could not read that. Type `/{command}` to see what it takes.", command=command.name)
        return commands.refuse.asked(questions.misspelling(command.asked(), rest, features.rulebook) or unread)
    if any(other.group and other.group.name == name for other in features.commands):
        return commands.refuse.asked(Refusal("That works only as a slash command: type `/{command}`.", command=name))
    return commands.refuse.asked(Refusal("I did not understand that. Try `play`, a move such as `fill A`, or `help`."))


async def _point_to_the_right_mention(services: Services, message: discord.Message) -> None:
    """Without the Message Content intent, a message that mentions the bot's role arrives with no text."""
    if message.guild and message.role_mentions and message.guild.self_role in message.role_mentions:
        advice = Refusal(
            "That mention was my role, which hides your text from me. Pick {bot}, the one with my picture.",
            bot=message.guild.me.mention,
        )
        await dispatch.handle(Typed(services, message, unprompted=False), commands.refuse.asked(advice))


def _without_mention(content: str, message: discord.Message) -> tuple[str, bool]:
    text = notation.normalized(content).strip()
    if "<@" in text and (me := message.guild.me if message.guild else getattr(message.channel, "me", None)):
        # Typing the bot's name offers its role as readily as the bot itself.
        role = message.guild.self_role if message.guild else None
        for mention in (f"<@{me.id}>", f"<@!{me.id}>", *([role.mention] if role else [])):
            if text.startswith(mention) or text.endswith(mention):
                return text.removeprefix(mention).removesuffix(mention).lstrip(" ,:").rstrip(), True
    return text, False
