"""This module declares `/privacy`, and the jobs that complete a deletion."""

from functools import partial

from bot.chat.declaring import options
from bot.chat.declaring.commands import Cost, Group
from bot.chat.declaring.feature import Feature
from bot.chat.handling import display
from bot.chat.handling.request import Request
from bot.chat.handling.services import Job, Services
from bot.chat.incoming import questions
from bot.chat.text.reply import DANGER, Reply, Route, button
from bot.features.privacy import rules
from bot.game import days
from bot.game.engine.asker import Asker
from bot.game.engine.runner import Engine
from puzzles.refusal import translatable as _


class _Rebuild(Job):
    """This job rebuilds the database file after a deletion, so that no trace of the deleted rows remains.

    Moves wait for a rebuild, so there is at most one a day. The bot's start counts as one.
    """

    every_seconds = 60

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._done_at = services.started_at

    async def run(self) -> None:
        now = self.engine.clock()
        if abs(now - self._done_at) < days.DAY:  # either way, since the clock may have been set back
            return
        if await self.engine.database.rebuild():
            self._done_at = now


class _FinishErasures(Job):
    """This job finishes each erasure that a kill or a full disk cut short."""

    every_seconds = 60

    async def run(self) -> None:
        for player_id in await self.engine.look(Asker(), rules.unfinished_erasures):
            asker = Asker(player_id=player_id)
            await _erase_history(self.engine, asker)
            for game in await self.engine.change(asker, rules.erase_if_unfinished):
                self.services.delivery.retire(display.address_of(game), game.message_id)


async def _erase_history(engine: Engine, asker: Asker) -> None:
    """Erase most of a player's history, a batch to a transaction, so that no move waits long."""
    while await engine.change(asker, rules.erase_some):
        pass


feature = Feature(jobs=[_FinishErasures, _Rebuild])
_command = partial(feature.command, group=Group("privacy", _("Your data")), private=True, anywhere=True)


@_command("export", _("Get everything stored about you, as a file"), cost=Cost.HEAVY)
async def export(request: Request) -> None:
    request.leaves_no_trace = True
    document = await request.engine.look(request.asker, rules.export)
    await request.send_document(document, lambda _: _("This is everything that I store about you."))


@_command("delete", _("Delete everything stored about you, after confirming"))
async def ask_to_delete(request: Request) -> None:
    request.leaves_no_trace = True
    _ = request.language(private=True)
    text = _("Delete all your games, points, rating, streak and stars, in every server? This cannot be undone.")
    keep = button(_("Keep my data"), keep_data)
    erase = button(_("Delete everything"), delete, request.asker.player_id, style=DANGER)
    questions.expect_answer(request, yes=None, no=keep, private=True)  # only a press of the button deletes
    await request.tell(lambda _: Reply(text, rows=[[keep, erase]]))


@feature.button(Route("spare"), private=True, anywhere=True)
async def keep_data(request: Request) -> None:
    request.leaves_no_trace = True
    await request.replace(lambda _: Reply(_("Nothing was deleted.")), private=True)


@feature.button(Route[int]("erase"), private=True, anywhere=True)
async def delete(request: Request, confirmed_by: int) -> None:
    """Erase everything stored about the presser, provided that they are the player who was asked to confirm."""
    if confirmed_by != request.asker.player_id:
        await keep_data(request)
        return
    request.leaves_no_trace = True
    await request.engine.change(request.asker, rules.begin_erasure)
    asker = request.asker._replace(event_id=0)  # or the later changes would be dropped as repeats of this event
    await _erase_history(request.engine, asker)
    were_open = await request.engine.change(asker, rules.erase)
    display.retire(request, were_open)
    await request.replace(lambda _: Reply(_("Your data has been deleted.")), private=True)


@_command(
    "global",
    _("Choose whether the global leaderboards name you"),
    options.Flag("visible", _("Show your name outside the servers where you play")),
)
async def set_listed(request: Request, listed: bool) -> None:
    """Set whether the global leaderboards name the asker outside the servers where they have played."""
    await request.engine.change(request.asker, rules.set_listed, listed)
    outcome = (
        _("Your name now shows on the global leaderboards.")
        if listed
        else _("Outside the servers where you have played, you are anonymous.")
    )
    await request.tell(lambda _: Reply(_(outcome)))
