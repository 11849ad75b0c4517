"""Wraps every action in the same guards and the one error handler."""

import logging
import time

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
from bot.game.loop.stale_moves import OutOfDate
from bot.store.database import StorageFailure
from puzzles.refusal import Refusal

log = logging.getLogger(__name__)


async def handle(request: Request, call: Call) -> None:
    services, asker, action = request.services, request.asker, call.action
    if asker.event_id in services.recent_events:
        return
    services.recent_events[asker.event_id] = None
    request.call = call
    began, outcome = time.perf_counter(), "failed"
    services.in_flight += 1
    questions.close(request)
    try:
        if (outcome := await _attempt(request, call)) != "ignored":
            request.tell_of_visit()
            services.regulars[asker.channel_id, asker.player_id] = None
    except failures.ANY as failure:
        log.warning("Could not answer %s from %d: %s", action.name_in_logs, asker.player_id, failures.summary(failure))
    finally:
        request.end_work()
        services.in_flight -= 1
        services.observe(action.name_in_logs, request.interface, outcome, time.perf_counter() - began)
        log.debug("%s by %s from %d: %s", action.name_in_logs, request.interface, asker.player_id, outcome)


async def _attempt(request: Request, call: Call) -> str:
    action, _args, kwargs = call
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
        cause, outcome = refusal, "refused"
    except Exception as error:
        cause, outcome = _report(action, request, error), "failed"
    if isinstance(request, Submission) and isinstance(action, FormAction):
        await request.show_draft(action.form, {name: str(text) for name, text in kwargs.items()}, cause)
    else:
        await request.refuse(await questions.reply_to(request, call, cause))
    return outcome


async def _run(request: Request, call: Call) -> None:
    """Run the action. If it is refused for being out of date, show the present board before the refusal."""
    try:
        await call.action(request, *call.args, **call.kwargs)
    except OutOfDate as refusal:
        board = await request.engine.change(request.asker, play.bring_up_to_date, refusal.game_id)
        await display.show_board(request, board)
        raise


def _report(action: Action, request: Request, error: Exception) -> Refusal:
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
    services, asker, typed = request.services, request.asker, request.interface == "typed"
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
    """Chat outside the allowed channels is ignored, unless none of them is left."""
    services = request.services
    locked_out = not request.unprompted and channels.locked_out(services.client, request.server)
    return bool(locked_out) and services.throttle.allows("locked out", request.asker.guild_id)


async def _check_meant_for_the_bot(request: Request) -> None:
    if request.unprompted:
        await request.engine.look(request.asker, current_game.open_here)
