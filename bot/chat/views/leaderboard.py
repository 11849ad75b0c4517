"""A page of standings, and the daily's announcement with yesterday's."""

from bot.chat.language import Language
from bot.chat.reply import GOLD, PRIMARY, Reply, button, dotted, lines, menu, plain
from bot.chat.views.wording import MEDALS
from bot.game import daily, days
from bot.game.context import Asker
from bot.game.leaderboards import BOARDS, RATED_GAMES_TO_LIST, Page


def _rows(page: Page, _: Language) -> list[str]:
    return [
        dotted(f"{MEDALS.get(place.rank, f'`#{place.rank}`')} {plain(name, _)}", f"**{place.value:,}**")
        for place, name in page.rows
    ]


def _how_to_enter(board: str, _: Language) -> str:
    if board == "rating":
        return _("{count} ranked games with `/play` put you here.", count=RATED_GAMES_TO_LIST)
    command = {"points": "play", "rush": "rush"}.get(board, "daily")
    return _("Solve a puzzle with `/{command}` to get here.", command=command)


def standings(page: Page, asker: Asker, _: Language) -> Reply:
    board, period, worldwide, number = page.choice
    name = plain(asker.name, _)
    if page.own:
        own = _("You ({player}): rank #{rank} with {value:,}", player=name, rank=page.own.rank, value=page.own.value)
    else:
        own = lines(_("You ({player}): no rank yet.", player=name), _how_to_enter(board, _))
    scope, other_scope = (_("Global"), _("This server")) if worldwide else (_("This server"), _("Global"))
    who, flag = asker.player_id, int(worldwide)
    paging = [
        button(_("◀ Previous"), "page", who, board, period, flag, number - 1, enabled=number > 0),
        button(_("Next ▶"), "page", who, board, period, flag, number + 1, enabled=page.more),
        *([button(other_scope, "page", who, board, period, 1 - flag, 0)] if asker.guild_id else []),
    ]
    rows = [
        [menu(_("Board"), {key: _(title) for key, title in BOARDS.items()}, "board", who, flag, chosen=board)],
        [
            menu(
                _("Period"),
                {key: _(title) for key, title in days.PERIODS.items()},
                "period",
                who,
                flag,
                board,
                chosen=period,
            )
        ],
        paging,
    ]
    text = "\n\n".join([lines(*_rows(page, _)) or _("Nobody is here yet."), own])
    return Reply(text, dotted(f"🏆 {_(BOARDS[board])}", _(days.PERIODS[period]), scope), GOLD, rows)


def announcement_id(day: int) -> str:
    return f"daily:{day}"


def announcement(day: int, yesterday: Page, _: Language) -> Reply:
    text = lines(
        _("Today's puzzle is {tier}. Everyone gets one private attempt.", tier=_(daily.tier_on(day))),
        yesterday.rows and _("**Yesterday's scores**"),
        *_rows(yesterday, _),
    )
    play = button(_("Play the daily"), announcement_id(day), style=PRIMARY)
    return Reply(text, _("💧 The daily for {date}", date=days.date_of(day)), rows=[[play]])
