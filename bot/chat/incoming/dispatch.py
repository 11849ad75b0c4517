"""Runs every action behind the same checks and the same error handler."""

import logging
import time
from typing import Literal

from bot.chat.declaring.commands import Action, Call, FormAction
from bot.chat.handling import channels, display
from bot.chat.handling.interactive import Submission
from bot.chat.handling.request import Request
from bot.chat.incoming import questions
from bot.chat.outgoing import failures
from bot.game.engine.runner import RepeatedEvent
from bot.game.loop import current_game, play
from bot.game.loop.current_game import NoGame
from bot.game.loop.play import OnlyChat
from bot.game.loop.spoilers import OffLimits
from bot.game.loop.stale_moves import OutOfDate
from bot.store.database import StorageFailure
from puzzles.refusal import Refusal

log = logging.getLogger(__name__)

_Outcome = Literal["ok", "ignored", "refused", "failed"]


async def handle(request: Request, call: Call) -> None:
    """Check a request, run the action that it calls for, and record how it went. A repeated event does nothing."""
    services = request.services
    asker = request.asker
    action = call.action
    if asker.event_id in services.recent_events:
        return
    services.recent_events[asker.event_id] = None
    request.call = call
    began = time.perf_counter()
    outcome: _Outcome = "failed"
    services.in_flight += 1
    questions.forget_open_question(request)
    try:
        outcome = await _attempt(request, call)
        if outcome != "ignored":
            request.tell_of_visit()
            services.regulars[asker.channel_id, asker.player_id] = None
    except failures.ANY as failure:
        log.warning("Could not answer %s from %d: %s", action.name_in_logs, asker.player_id, failures.summary(failure))
    finally:
        request.end_work()
        services.in_flight -= 1
        services.observe(action.name_in_logs, request.interface, outcome, time.perf_counter() - began)
        log.debug("%s by %s from %d: %s", action.name_in_logs, request.interface, asker.player_id, outcome)


async def _attempt(request: Request, call: Call) -> _Outcome:
    """Run an action if the request passes the checks, answer any refusal or error, and return the outcome."""
    action = call.action
    try:
        if not await _admit(action, request):
            return "ignored"
        request.begin_work(action.private)
        await _run(request, call)
        return "ok"
    except (RepeatedEvent, OnlyChat):
        return "ignored"
    except Refusal as refusal:
        if isinstance(refusal, NoGame) and request.unprompted:
            return "ignored"
        # Bad input stores nothing. But the guard must know of a visitor whom it refused, who may ask again elsewhere.
        request.leaves_no_trace = not isinstance(refusal, OffLimits)
        await _explain(request, call, refusal)
        return "refused"
    except Exception as error:
        await _explain(request, call, _log_and_apologise(action, request, error))
        return "failed"


async def _explain(request: Request, call: Call, cause: Refusal) -> None:
    """Tell the asker why their call was not carried out. A refused form comes back with what they typed."""
    if isinstance(request, Submission) and isinstance(call.action, FormAction):
        await request.show_draft(call.action.form, {name: str(text) for name, text in call.kwargs.items()}, cause)
    else:
        await request.refuse(await questions.reply_to(request, call, cause))


async def _run(request: Request, call: Call) -> None:
    """Run the action. If it is refused for being out of date, show the present board before the refusal."""
    try:
        await call.action(request, *call.args, **call.kwargs)
    except OutOfDate as refusal:
        board = await request.engine.change(request.asker, play.bring_up_to_date, refusal.game_id)
        await display.show_board(request, board)
        raise


def _log_and_apologise(action: Action, request: Request, error: Exception) -> Refusal:
    """Log an unexpected error, and return the refusal that tells the player about it."""
    what = f"{action.name_in_logs} for {request.asker.player_id} in {request.asker.channel_id}"
    if isinstance(error, StorageFailure):
        log.error("The database refused %s: %s", what, error)
        return Refusal("That was not saved: my storage is unavailable. Nothing changed, so try again soon.")
    if isinstance(error, failures.ANY):
        log.warning("%s failed with %s", what, failures.summary(error))
    else:
        log.error("%s failed", what, exc_info=error)
    return Refusal("Something went wrong on my side, and it has been logged. `/board` shows where you are.")


async def _admit(action: Action, request: Request) -> bool:
    """Return True if a request may run, or False if it should be ignored. Raise a refusal if the asker is told why.

    The checks are for the server's allowed channels, flooding, the bot shutting down, and the bot's permissions.
    """
    services = request.services
    asker = request.asker
    typed = request.interface == "typed"
    if (typed or not action.anywhere) and not channels.is_allowed(request):
        if typed and not _owed_an_explanation(request):
            return False
        channels.check(request)
    if not services.flood.admits(asker.player_id, action.cost, services.engine.clock()):
        if typed and not services.throttle.allows("flood", asker.player_id):
            return False
        await _check_meant_for_the_bot(request)
        raise Refusal("Slow down: that was too much at once, so I am skipping what you send for a few seconds.")
    if services.stopping:
        await _check_meant_for_the_bot(request)
        raise Refusal("I am restarting, so nothing changed. Try again in a moment.")
    if request.missing_permission:
        await _check_meant_for_the_bot(request)
        raise Refusal(
            "I lack the {permission} permission in <#{channel}>, so nothing changed. "
            "Buttons and slash commands still work.",
            permission=Refusal(request.missing_permission),
            channel=asker.channel_id,
        )
    return True


def _owed_an_explanation(request: Request) -> bool:
    """Return whether to answer a command typed outside the allowed channels: only if all of those are deleted."""
    services = request.services
    if request.unprompted or not channels.locked_out(services.client, request.server):
        return False
    return services.throttle.allows("locked out", request.asker.guild_id)


async def _check_meant_for_the_bot(request: Request) -> None:
    """Raise `NoGame`, which gets no reply, for text with no prefix or mention from someone with no game here."""
    if request.unprompted:
        await request.engine.look(request.asker, current_game.open_here)
