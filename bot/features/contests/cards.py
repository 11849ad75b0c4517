"""This module posts a contest's card and keeps it up to date. It also words the lines that cards share."""

from dataclasses import replace

from bot.chat.board.mode_view import ModeView
from bot.chat.handling.request import Request
from bot.chat.handling.services import Job, Services
from bot.chat.outgoing.delivery import Address, Placement, Update
from bot.chat.outgoing.transport import Access
from bot.chat.text import language, wording
from bot.chat.text.language import Language
from bot.chat.text.reply import Reply, dotted, plain
from bot.features.contests import personal_data, rules, store
from bot.features.contests.rules import Card, Progress
from bot.features.contests.store import Contest, Entrant, Task
from bot.game.engine.asker import Asker
from bot.game.values import Channel


class ContestView(ModeView[Progress]):
    """This is the base of the views of races, challenges and homework, which draw a card as well as boards."""

    def card(self, shown: Card, _: Language) -> Reply:
        raise NotImplementedError

    def placement_on_closing(self, shown: Card) -> Placement:
        """Return whether the card is edited in place or posted afresh when the contest closes."""
        return Placement.IN_PLACE


def placing(entrant: Entrant, shown: Card, _: Language) -> str:
    """Return an entrant's line on a card: their place, name, score and time."""
    name = plain(entrant.name, _)
    count = len(shown.tasks)
    if not entrant.begun:
        return dotted(f"💤 {name}", _("did not start"))
    if not entrant.solved:
        return dotted(f"🏳️ {name}", _("did not finish"))
    return dotted(
        f"{wording.place(entrant.place) if entrant.place else '👀'} {name}",
        _("Score {score}", score=entrant.score),
        wording.duration(entrant.seconds),
        count > 1 and f"{entrant.solved}/{count}",
    )


def puzzle_line(task: Task, shown: Card, _: Language) -> str:
    """Return a closed card's line for one puzzle: its notation and par, or a note that it is hidden."""
    if task in shown.withheld:
        return _("This puzzle is hidden while it is still being played here.")
    return dotted(_("Puzzle `{notation}`", notation=task.puzzle), _("Par {par}", par=task.par))


def _address(contest: Contest) -> Address:
    return Address("contest", contest.id, contest.channel_id)


def _view(services: Services, contest: Contest) -> ContestView:
    view = services.features.views[contest.kind]
    assert isinstance(view, ContestView)
    return view


def update(services: Services, shown: Card, request: Request | None = None, notifies: int | None = None) -> Update:
    """Return an update that draws a card, and records its message and version once it is delivered."""
    contest = shown.contest
    spoken = language.find(contest.language) or services.server_language(contest.guild_id)

    async def note(**changes: int) -> None:
        await services.engine.change(Asker(), lambda ctx: store.update(ctx.sql, contest.id, **changes))

    return Update(
        _address(contest),
        contest.message_id,
        lambda: replace(_view(services, contest).card(shown, spoken), notifies=notifies),
        request.abilities if request else services.transport.abilities(contest.channel_id),
        lambda message_id: note(message_id=message_id),
        lambda: note(shown=contest.version),
        access=services.transport.access(contest.guild_id, contest.channel_id),
        keeps_its_place=True,
    )


async def show(request: Request, contest: Contest) -> None:
    """Answer a request with the contest's card, in place of the pressed message if there is one."""
    shown = await request.engine.look(request.asker, rules.card, contest.id)
    await request.show(update(request.services, shown, request))


async def post_afresh(request: Request, contest: Contest, notifies: int | None = None) -> None:
    """Post a card anew in its contest's channel, in place of any earlier one. An asker elsewhere is told where."""
    shown = await request.engine.look(request.asker, rules.card, contest.id)
    if contest.channel_id == request.asker.channel_id:
        await request.show(update(request.services, shown, request, notifies), afresh=True)
        return
    request.delivery.send(update(request.services, shown, None, notifies), Placement.AFRESH)
    await request.tell(lambda _: Reply(_("The card is in {channel}.", channel=Channel(contest.channel_id))))


async def post_apart(request: Request, contest: Contest, notifies: int | None = None) -> None:
    """Post a card as a message of its own, and not as a command's answer, whose options anyone could read."""
    access = request.services.transport.access(contest.guild_id, contest.channel_id)
    if not (request.hears_chat and access is Access.POST):
        await post_afresh(request, contest, notifies)  # as a follow-up, which needs no permission
        return
    shown = await request.engine.look(request.asker, rules.card, contest.id)
    request.delivery.send(update(request.services, shown, notifies=notifies), Placement.AFRESH)


async def restore(request: Request, contest: Contest) -> None:
    """Redraw a contest's card where it is, or post it again if it was deleted."""
    shown = await request.engine.look(request.asker, rules.card, contest.id)
    request.delivery.send(update(request.services, shown))


async def redraw(services: Services, changed: rules.Changed) -> None:
    """Redraw the card of a contest that has changed."""
    shown = await services.engine.look(Asker(), rules.card, changed.contest_id)
    # With no message known, the card may have gone out just before a crash, and must not go out twice.
    if shown.contest.message_id:
        view = _view(services, shown.contest)
        placement = view.placement_on_closing(shown) if changed.closing else Placement.IN_PLACE
        services.delivery.send(update(services, shown), placement)


class _Timekeeper(Job):
    """This job closes contests when their time is up, and redraws any card that a crash left out of date."""

    async def run(self) -> None:
        for contest in await self.engine.look(Asker(), lambda ctx: store.out_of_date(ctx.sql, ctx.now)):
            if not self.services.delivery.is_delivering(_address(contest)):
                await self.engine.change(Asker(), rules.changed, contest)


class _Forgetting(Job):
    """This job deletes the ids that contests and the spoiler guard keep only for a time."""

    every_seconds = 600

    async def run(self) -> None:
        await self.engine.change(Asker(), personal_data.forget_old)


JOBS = [_Timekeeper, _Forgetting]
