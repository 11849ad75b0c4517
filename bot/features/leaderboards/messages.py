"""This module words a page of a leaderboard, and lays out its controls."""

from bot.chat.declaring.feature import Features
from bot.chat.text import wording
from bot.chat.text.language import Language
from bot.chat.text.reply import (
    GOLD,
    PRIMARY,
    Control,
    Reply,
    Route,
    button,
    dotted,
    lines,
    menu,
    paragraphs,
    plain,
    small,
)
from bot.features.leaderboards.rules import Page, Row
from bot.game import days
from bot.game.engine.asker import Asker
from bot.game.engine.rulebook import Rulebook

PAGE = Route[int, str, str | None, bool, int]("page")
BOARD = Route[int, bool, str]("board")
PERIOD = Route[int, bool, str, str]("period")


def titles_by_name(rulebook: Rulebook) -> dict[str, str]:
    return {name: leaderboard.title for name, leaderboard in rulebook.leaderboards.items()}


def _scope(worldwide: bool, _: Language) -> str:
    return _("Global") if worldwide else _("This server")


def _row(row: Row, _: Language) -> str:
    value = f"**{row.place.value:,}**"
    if row.seconds is not None:
        value += f" ({wording.duration(row.seconds)})"
    return dotted(f"{wording.place(row.place.rank)} {wording.titled(row.name, row.title, _)}", value)


def _rows(rows: list[Row], _: Language) -> list[str]:
    return [_row(row, _) for row in rows]


def _controls(page: Page, asker: Asker, features: Features, _: Language) -> list[list[Control]]:
    name, period, worldwide, number = page.choice
    owner = asker.player_id
    play_route = features.play_commands.get(name)
    leaderboards = {key: _(title) for key, title in titles_by_name(features.rulebook).items()}
    periods = {key: _(label) for key, label in days.PERIODS.items()}
    paging = [
        button(_("◀ Previous"), PAGE, owner, name, period, worldwide, number - 1, enabled=number > 0),
        button(_("Next ▶"), PAGE, owner, name, period, worldwide, number + 1, enabled=page.more),
    ]
    if asker.guild_id:
        paging.append(button(_scope(not worldwide, _), PAGE, owner, name, period, not worldwide, 0))
    return [
        [menu(_("Board"), leaderboards, BOARD, owner, worldwide, chosen=name)],
        [menu(_("Period"), periods, PERIOD, owner, worldwide, name, chosen=period)],
        paging,
        [button(_("Play"), play_route, style=PRIMARY)] if play_route and not page.own else [],
    ]


def standings(page: Page, asker: Asker, features: Features, _: Language) -> Reply:
    """Return the message that shows a page of a leaderboard, with the asker's own rank below it."""
    player = plain(asker.name, _)
    leaderboard = features.rulebook.leaderboards[page.choice.name]
    if page.own:
        own = _("You ({player}): rank #{rank} with {value:,}", player=player, rank=page.own.rank, value=page.own.value)
    elif page.hidden:
        own = _("You ({player}): hidden from this server's leaderboards.", player=player)
    else:
        own = lines(_("You ({player}): no rank yet.", player=player), _(leaderboard.how_to_enter))
    ranks_by = leaderboard.ranks_by
    if page.choice.period == "today" and leaderboard.ranks_by_today:
        ranks_by = leaderboard.ranks_by_today
    listing = lines(*_rows(page.rows, _)) or _("Nobody is here yet.")
    text = paragraphs(
        lines(listing, small(ranks_by and _(ranks_by))),
        lines(own, *_rows(page.nearby, _)),
    )
    title = dotted(f"🏆 {_(leaderboard.title)}", _(days.PERIODS[page.choice.period]), _scope(page.choice.worldwide, _))
    return Reply(text, title, GOLD, _controls(page, asker, features, _))
