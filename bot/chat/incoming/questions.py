"""Refusals that a player answers with a button, or with "yes" or "no"."""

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

_LABEL_LIMIT, _PER_ROW, _ID_LIMIT, _LONGEST_LABEL = 38, 2, 100, 80


class Misspelling(Refusal):
    """A word could not be read, but is nearly one of a command's choices, as "eazy" is."""

    def __init__(self, choice: str, meant: Call) -> None:
        super().__init__("{cause} Did you mean `{meaning}`?", cause=Refusal("I could not read that."), meaning=choice)
        self.choice, self.meant = choice, meant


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


def close(request: Request) -> None:
    """Forget the asker's open question, since only the last one can be answered."""
    request.services.open_questions.pop((request.asker.channel_id, request.asker.player_id), None)


async def reply_to(request: Request, call: Call, refusal: Refusal) -> View:
    """Return the reply to a refused call: a question if the player can choose how to go on, or else the cause."""
    refusal = _misspelling_given_as_a_puzzle(call, request.engine.rulebook) or refusal
    match refusal:
        case WouldDiscard():
            return partial(discard, request, refusal, call)
        case WhichGame():
            return partial(which_game, request, refusal)
        case WhichMove():
            private = await request.engine.look(request.asker, _is_private, refusal.game_id)
            return partial(which_move, request, refusal, private)
        case Misspelling():
            return partial(_did_you_mean_the_choice, request, refusal)
    return lambda _: Reply(_.explain(refusal))


def _is_private(ctx: Context, game_id: int) -> bool:
    game = games.by_id(ctx.sql, game_id)
    return game is None or ctx.mode_of(game).private


def _replies_privately(action: Action) -> bool:
    return not isinstance(action, Command) or action.private


def _holds(control: Control, address: Sequence[object]) -> bool:
    """Whether a request fits in a button's id."""
    return len(control.custom_id.encode()) <= _ID_LIMIT and not any(":" in str(part) for part in address)


def _inputs(call: Call) -> list[tuple[options.Option, Parameter]]:
    return call.action.inputs if isinstance(call.action, Command) else []


def _with(call: Call, parameter: Parameter, value: object) -> Call:
    return call._replace(kwargs={**call.kwargs, parameter.name: value})


def misspelling(call: Call, text: str, rulebook: Rulebook) -> Misspelling | None:
    for option, parameter in _inputs(call):
        if isinstance(option, options.Choice):
            for word in get_close_matches(text[:40].lower(), option.labels(rulebook), n=1, cutoff=0.7):
                return Misspelling(word, _with(call, parameter, option.from_slash(word)))
    return None


def _misspelling_given_as_a_puzzle(call: Call, rulebook: Rulebook) -> Misspelling | None:
    """Catch the likes of `!play eazy`, where the optional puzzle takes the word that no other option could read."""
    for option, parameter in _inputs(call):
        if option.name == options.PUZZLE.name and parameter.default is None:
            text = str(call.kwargs.get(parameter.name) or "")
            if text and not any(map(str.isdigit, text)):
                return misspelling(_with(call, parameter, None), text, rulebook)
    return None


def _did_you_mean_the_choice(request: Request, refusal: Misspelling, _: Language) -> Reply:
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
    """Return a row with a button for each call, by its label. The first is the likeliest, which "yes" presses."""
    rows = []
    for place, (label, call) in enumerate(calls.items()):
        arguments = call.button_arguments()
        choice = button(label[:_LONGEST_LABEL], call.action, *arguments, style=PRIMARY if place == 0 else SECONDARY)
        if _holds(choice, arguments):
            rows.append([choice])
            if place == 0:
                expect_answer(request, choice, private=_replies_privately(call.action))
    return rows


def which_move(request: Request, doubt: WhichMove, private: bool, _: Language) -> Reply:
    choices = [button(controls.label(move, _), STEP, doubt.game_id, doubt.turn, str(move)) for move in doubt.choices]
    if len(choices) != 1:
        expect_answer(request, yes=None, private=private)
        return Reply(_.explain(doubt), rows=controls.in_rows(choices))
    expect_answer(request, choices[0], private=private)
    return Reply(_("{cause} Did you mean `{meaning}`?", cause=doubt, meaning=doubt.choices[0]), rows=[choices])


def _name(request: Request, game: Game, _: Language) -> str:
    view = request.services.features.views[game.mode]
    named = dotted(_(view.title), not view.mode.private and game.puzzle)
    return named if len(named) <= _LABEL_LIMIT else _(view.title)


def which_game(request: Request, doubt: WhichGame, _: Language) -> Reply:
    names = [_name(request, game, _) for game in doubt.choices]
    numbered = [
        name if names.count(name) == 1 else f"{name} {names[: n + 1].count(name)}" for n, name in enumerate(names)
    ]
    choices = [button(name, SWITCH, game.id, style=PRIMARY) for name, game in zip(numbered, doubt.choices, strict=True)]
    expect_answer(request, yes=None, private=False)
    return Reply(_.explain(doubt), rows=[choices[at : at + _PER_ROW] for at in range(0, len(choices), _PER_ROW)][:5])


def discard(request: Request, warning: WouldDiscard, call: Call, _: Language) -> Reply:
    request_again = [call.action, *call.button_arguments()]
    game_id = warning.game.id
    go_on = button(_("Discard it and start"), DISCARD, game_id, *request_again, style=DANGER)
    if not _holds(go_on, request_again):
        go_on = button(_("Discard it"), DISCARD, game_id, style=DANGER)
    keep = button(_("Keep playing"), SWITCH, game_id, style=PRIMARY)
    expect_answer(request, go_on, keep, private=_replies_privately(call.action))
    return Reply(_.explain(warning), rows=[[keep, go_on]])
