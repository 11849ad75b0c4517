"""Works out what a chat message asks for.

Other bots share the prefix, and people are mostly talking to each other, so when in doubt the bot stays silent.
"""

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

_LINES_OF_A_PICTURE = 10  # or of an embed or a sticker
_PHONE_COLUMNS = 40


async def handle(services: Services, message: discord.Message) -> None:
    """Run what a chat message asks for, if it asks this bot for anything."""
    services.delivery.note_chat(message.channel.id, message.id, _lines_on_a_phone(message))
    if message.author.bot or message.is_system():
        return
    if not message.content:
        await _point_to_the_right_mention(services, message)
        return

    text, mentioned = _without_mention(message)
    addressed = mentioned or not message.guild  # certainly meant for this bot
    server = services.setup.of(message.guild.id if message.guild else 0)
    prefix = unicodedata.normalize("NFKC", server.prefix)
    prefixed = text[: len(prefix)].lower() == prefix  # meant for this bot, or for another with the same prefix
    if prefixed:
        text = text[len(prefix) :]
    if not (text or addressed):
        return

    features = services.features
    may_be_command = addressed or prefixed
    game_word = game_words.parse(text)
    question = _take_open_question(services, message, text)
    call = _read_answer(features, question, game_word, addressed)
    if not call:
        call = _read_request(features, text, game_word, may_be_command, addressed)
    looks_like_a_command = prefixed and text[:1].isalpha()
    if not (call or looks_like_a_command):
        return

    request = Typed(services, message, unprompted=not may_be_command)
    # Other bots share the prefix, so only those who use this one are told that it could not read a command.
    if not call and await _is_a_regular(request):
        call = _read_request(features, text, game_word, may_be_command, addressed=True)
    if call:
        await dispatch.handle(request, call)


def _lines_on_a_phone(message: discord.Message) -> int:
    """Estimate how many lines of a phone's screen a message takes."""
    if message.embeds or message.attachments or message.stickers:
        return _LINES_OF_A_PICTURE
    return 1 + message.content.count("\n") + len(message.content) // _PHONE_COLUMNS


def _take_open_question(services: Services, message: discord.Message, text: str) -> OpenQuestion | None:
    """Remove and return the question that this message's author was last asked here, if it is still open."""
    question = services.open_questions.pop((message.channel.id, message.author.id), None)
    if "?" in text:  # a "yes" may now be meant for this person's question, so close the bot's questions here
        for key in [key for key in services.open_questions if key[0] == message.channel.id]:
            services.open_questions.pop(key, None)
    return question


def _read_answer(
    features: Features, question: OpenQuestion | None, game_word: game_words.Command | None, addressed: bool
) -> Call | None:
    """Return what a typed answer asks for, or None if the message is no answer, or is only chat.

    While a question is open, "stop" means "no". At other times it is left to the feature that declares it.
    """
    if not game_word:
        return None
    if question and game_word.word in (Word.NO, Word.STOP):
        return pressed.call_for(features, question.no.split(":")) if question.no else questions.decline.asked()
    if question and question.yes and game_word.word is Word.YES:
        return pressed.call_for(features, question.yes.split(":"))
    if addressed and game_word.word in (Word.YES, Word.NO):
        return commands.refuse.asked(
            Refusal("Nothing changed. To answer a question of mine, press one of its buttons.")
        )
    return None


async def _is_a_regular(request: Request) -> bool:
    """Return whether the asker has used the bot in this channel in the last day."""
    asker = request.asker
    if (asker.channel_id, asker.player_id) in request.services.regulars:
        return True
    return await request.engine.look(asker, play.has_played_here_today)  # a restart empties `regulars`


def _read_request(
    features: Features, text: str, game_word: game_words.Command | None, may_be_command: bool, addressed: bool
) -> Call | None:
    """Return what a text asks for, trying it as a command, then as a game word, then on the features' readers.

    If none of them reads it, return None, or a refusal if the text was `addressed` to the bot.
    """
    if addressed:
        text = text.removeprefix("/")
    name, rest = _split_command_name(features, text)
    command = features.typed.get(name) if may_be_command else None
    if command:
        arguments = typed_options.read(command, rest, addressed, features.rulebook)
        if arguments is not None:
            return command.asked(**arguments)
    if game_word and game_word.word in features.words:
        return features.words[game_word.word].asked(*game_word.numbers)
    for read in features.readers:
        if call := read(text, addressed):
            return call
    return commands.refuse.asked(_why_not_read(features, name, rest)) if addressed else None


def _split_command_name(features: Features, text: str) -> tuple[str, str]:
    """Return the part of a text that may be a command's name, in lower case, and the rest of the text."""
    first_word, rest = typed_options.split_first_word(text)
    if rest.strip(".!? "):
        whole = " ".join(text.lower().split()).rstrip(".!?")
        if whole in features.typed:  # a name of several words, such as "give up"
            return whole, ""
    name = first_word.lower().rstrip(".!?")
    return name or first_word, rest


def _why_not_read(features: Features, name: str, rest: str) -> Refusal:
    """Return the most helpful refusal for a message that could not be read, given its first word and the rest."""
    if command := features.typed.get(name):
        misspelling = questions.find_misspelling(command.asked(), rest, features.rulebook)
        return misspelling or Refusal(
            "I could not read that. Type `/{command}` to see what it takes.", command=command.name
        )
    if any(other.group and other.group.name == name for other in features.commands):
        return Refusal("That works only as a slash command: type `/{command}`.", command=name)
    return Refusal("I did not understand that. Try `play`, a move such as `fill A`, or `help`.")


async def _point_to_the_right_mention(services: Services, message: discord.Message) -> None:
    """If a message mentions the bot's role, tell its author to mention the bot itself.

    Without the Message Content intent, a message that mentions only the role arrives with no text.
    """
    if message.guild and message.role_mentions and message.guild.self_role in message.role_mentions:
        advice = Refusal(
            "That mention was my role, which hides your text from me. Pick {bot}, the one with my picture.",
            bot=message.guild.me.mention,
        )
        await dispatch.handle(Typed(services, message, unprompted=False), commands.refuse.asked(advice))


def _without_mention(message: discord.Message) -> tuple[str, bool]:
    """Return a message's normalized text without a mention of the bot at either end, and whether it had one."""
    text = notation.normalized(message.content).strip()
    if "<@" in text:
        for mention in _mentions_of_the_bot(message):
            if text.startswith(mention) or text.endswith(mention):
                return text.removeprefix(mention).removesuffix(mention).lstrip(" ,:").rstrip(), True
    return text, False


def _mentions_of_the_bot(message: discord.Message) -> list[str]:
    """Return each way in which a mention of the bot can be written where this message was sent."""
    me = message.guild.me if message.guild else getattr(message.channel, "me", None)
    if not me:
        return []
    mentions = [f"<@{me.id}>", f"<@!{me.id}>"]
    if message.guild and message.guild.self_role:
        mentions.append(message.guild.self_role.mention)  # Discord suggests the bot's role as readily as the bot
    return mentions
