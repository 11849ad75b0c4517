"""Turns refusals into questions that a player answers with a button, or by typing "yes" or "no"."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from functools import partial
from inspect import Parameter

from bot.chat.board import controls
from bot.chat.board.routes import DISCARD, STEP, SWITCH
from bot.chat.declaring import options
from bot.chat.declaring.commands import Action, Call, Command
from bot.chat.handling.request import Request, View
from bot.chat.handling.services import OpenQuestion
from bot.chat.text.language import Language
from bot.chat.text.reply import DANGER, PRIMARY, SECONDARY, Control, Reply, button, dotted, lines
from bot.game.engine.asker import Audience
from bot.game.engine.rulebook import Context, Rulebook
from bot.game.loop.current_game import WhichGame
from bot.game.loop.lifecycle import WouldDiscard
from bot.game.loop.play import WhichMove
from bot.store import games
from bot.store.games import Game
from puzzles import descriptions, notation
from puzzles.reading import offers, puzzle_text
from puzzles.reading.puzzle_text import Line
from puzzles.reading.statements import Question
from puzzles.refusal import Refusal
from puzzles.rules import Puzzle
from puzzles.search import feasibility

_GAMES_PER_ROW = 2
_LONGEST_GAME_LABEL = 38  # as Discord advises
# Discord's limits
_LONGEST_LABEL = 80
_LONGEST_ID = 100
_MOST_ROWS = 5


class Misspelling(Refusal):
    """A refusal of a word that is nearly one of a command's choices, as "eazy" is."""

    def __init__(self, choice: str, meant: Call) -> None:
        super().__init__("{cause} Did you mean `{meaning}`?", cause=Refusal("I could not read that."), meaning=choice)
        self.choice = choice
        self.meant = meant  # the same call, with the word spelt right


def expect_answer(request: Request, yes: Control | None, no: Control | None = None, *, private: bool) -> None:
    """Let the asker's next message answer the question that they are being asked, by pressing `yes` or `no`.

    The reply to a typed message is seen by the whole channel. So if the buttons would give a `private` reply,
    and the question was itself private, it takes no typed answer.
    """
    asker = request.asker
    if not (private and asker.audience.if_private() is Audience.ASKER):
        question = OpenQuestion(yes.custom_id if yes else None, no.custom_id if no else None)
        request.services.open_questions[asker.channel_id, asker.player_id] = question


async def _decline(request: Request) -> None:
    await request.tell(lambda _: Reply(_("All right, nothing changed.")))


decline = Action(body=_decline, id="decline", private=True, anywhere=True)  # for a "no" that has no button


def forget_open_question(request: Request) -> None:
    """Forget the asker's open question, since only the last one can be answered."""
    request.services.open_questions.pop((request.asker.channel_id, request.asker.player_id), None)


async def reply_to(request: Request, call: Call, refusal: Refusal) -> View:
    """Return the reply to a refused call: a question if the player can choose how to go on, or else the cause."""
    refusal = _misspelling_given_as_a_puzzle(call, request.engine.rulebook) or refusal
    match refusal:
        case WouldDiscard():
            return partial(_confirm_discard, request, refusal, call)
        case WhichGame():
            return partial(_which_game, request, refusal)
        case WhichMove():
            private = await request.engine.look(request.asker, _is_private, refusal.game_id)
            return partial(_which_move, request, refusal, private)
        case Misspelling():
            return partial(_did_you_mean_the_choice, request, refusal)
    return lambda _: Reply(_.explain(refusal))


def _is_private(ctx: Context, game_id: int) -> bool:
    """Return whether only its player may see a game. A game that no longer exists counts as private."""
    game = games.by_id(ctx.sql, game_id)
    return game is None or ctx.mode_of(game).private


def _replies_privately(action: Action) -> bool:
    """Return whether an action's reply may be private. Only a command is known to reply in public."""
    return not isinstance(action, Command) or action.private


def _fits_in_id(control: Control, arguments: Sequence[object]) -> bool:
    """Return whether a button's id is short enough for Discord, and its arguments can be read back out of it."""
    return len(control.custom_id.encode()) <= _LONGEST_ID and not any(":" in str(part) for part in arguments)


def _inputs(call: Call) -> list[tuple[options.Option, Parameter]]:
    """Return the options and parameters of the command that is called. Any other action has none."""
    return call.action.inputs if isinstance(call.action, Command) else []


def _with_argument(call: Call, parameter: Parameter, value: object) -> Call:
    """Return a copy of a call with one argument replaced."""
    return call._replace(kwargs={**call.kwargs, parameter.name: value})


def find_misspelling(call: Call, text: str, rulebook: Rulebook) -> Misspelling | None:
    """Return a "Did you mean" refusal if the text is nearly one of the command's choices, as `eazy` is."""
    for option, parameter in _inputs(call):
        if isinstance(option, options.Choice):
            closest = get_close_matches(text[:40].lower(), option.labels(rulebook), n=1, cutoff=0.7)
            if closest:
                choice = closest[0]
                return Misspelling(choice, _with_argument(call, parameter, option.from_slash(choice)))
    return None


def _misspelling_given_as_a_puzzle(call: Call, rulebook: Rulebook) -> Misspelling | None:
    """Return the misspelling in a call such as `!play eazy`, where the word was taken for a puzzle, or else None."""
    for option, parameter in _inputs(call):
        if option.name == options.PUZZLE.name and parameter.default is None:
            text = str(call.kwargs.get(parameter.name) or "")
            if text and not any(map(str.isdigit, text)):
                return find_misspelling(_with_argument(call, parameter, None), text, rulebook)
    return None


def _did_you_mean_the_choice(request: Request, refusal: Misspelling, _: Language) -> Reply:
    """Return a question whose button repeats the command with the misspelt word put right."""
    return Reply(_.explain(refusal), rows=_offer(request, {refusal.choice: refusal.meant}))


async def read_puzzles(request: Request, text: str, most: int, again: Callable[[str], Call]) -> list[Line]:
    """Return the lines of a command's puzzle text, or none if the player has been asked what a lone puzzle means.

    Each reading is offered as a button. `again` gives the same request with that reading in place of the text.
    """
    # A list can be slow to read. A game's one puzzle is read at once, or a move typed next could overtake its game.
    typed = puzzle_text.read(text, most) if most == 1 else await asyncio.to_thread(puzzle_text.read, text, most)
    question = typed[0].meaning
    if len(typed) > 1 or not isinstance(question, Question):
        return typed
    offered = await request.engine.worker.run(
        request.asker.player_id, offers.choose, question, feasibility.CHAT_WORK_LIMIT
    )
    await request.refuse(partial(_which_puzzle, request, question.cause, offered, again))
    return []


def _which_puzzle(
    request: Request, cause: Refusal, offered: list[Puzzle], again: Callable[[str], Call], _: Language
) -> Reply:
    """Return a question that puts each puzzle that may have been meant into words, with a button for each."""
    written = [notation.write(puzzle) for puzzle in offered]
    asked = [
        _("{cause} Did you mean `{meaning}`?", cause=cause, meaning=written[0]),
        *(_("Or `{meaning}`?", meaning=other) for other in written[1:]),
    ]
    described = [
        lines(asking, f"> {descriptions.whole(puzzle, _)}") for asking, puzzle in zip(asked, offered, strict=True)
    ]
    return Reply(lines(*described), rows=_offer(request, {reading: again(reading) for reading in written}))


def _offer(request: Request, calls: Mapping[str, Call]) -> list[list[Control]]:
    """Return a row with a button for each call, by its label, and let a typed "yes" press the first.

    A call that is too long for a button's id gets no button.
    """
    rows = []
    for place, (label, call) in enumerate(calls.items()):
        arguments = call.button_arguments()
        choice = button(label[:_LONGEST_LABEL], call.action, *arguments, style=PRIMARY if place == 0 else SECONDARY)
        if _fits_in_id(choice, arguments):
            rows.append([choice])
            if place == 0:
                expect_answer(request, choice, private=_replies_privately(call.action))
    return rows


def _which_move(request: Request, doubt: WhichMove, private: bool, _: Language) -> Reply:
    """Return a question that has a button for each move that the asker may have meant."""
    choices = [button(controls.label(move, _), STEP, doubt.game_id, doubt.turn, str(move)) for move in doubt.choices]
    if len(choices) != 1:
        expect_answer(request, yes=None, private=private)
        return Reply(_.explain(doubt), rows=controls.in_rows(choices))
    expect_answer(request, choices[0], private=private)
    return Reply(_("{cause} Did you mean `{meaning}`?", cause=doubt, meaning=doubt.choices[0]), rows=[choices])


def _game_label(request: Request, game: Game, _: Language) -> str:
    """Return a label for a game's button: its mode, and its puzzle too if that is public and fits."""
    view = request.services.features.views[game.mode]
    with_puzzle = dotted(_(view.title), not view.mode.private and game.puzzle)
    return with_puzzle if len(with_puzzle) <= _LONGEST_GAME_LABEL else _(view.title)


def _numbered_where_alike(labels: list[str]) -> list[str]:
    """Return the labels, with a number added to those that are repeated: "Practice 1", "Practice 2"."""
    numbered = []
    for index, label in enumerate(labels):
        number = labels[:index].count(label) + 1
        numbered.append(f"{label} {number}" if labels.count(label) > 1 else label)
    return numbered


def _which_game(request: Request, doubt: WhichGame, _: Language) -> Reply:
    """Return a question that has a button for each game that the asker may have meant."""
    labels = _numbered_where_alike([_game_label(request, game, _) for game in doubt.choices])
    choices = [button(label, SWITCH, game.id, style=PRIMARY) for label, game in zip(labels, doubt.choices, strict=True)]
    rows = [choices[start : start + _GAMES_PER_ROW] for start in range(0, len(choices), _GAMES_PER_ROW)]
    expect_answer(request, yes=None, private=False)
    return Reply(_.explain(doubt), rows=rows[:_MOST_ROWS])


def _confirm_discard(request: Request, warning: WouldDiscard, call: Call, _: Language) -> Reply:
    """Return a question that asks whether to keep an unfinished game, or discard it and go on with `call`."""
    request_again = [call.action, *call.button_arguments()]
    game_id = warning.game.id
    go_on = button(_("Discard it and start"), DISCARD, game_id, *request_again, style=DANGER)
    if not _fits_in_id(go_on, request_again):
        go_on = button(_("Discard it"), DISCARD, game_id, style=DANGER)
    keep = button(_("Keep playing"), SWITCH, game_id, style=PRIMARY)
    expect_answer(request, go_on, keep, private=_replies_privately(call.action))
    return Reply(_.explain(warning), rows=[[keep, go_on]])
