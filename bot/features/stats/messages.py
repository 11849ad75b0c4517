"""This module words a player's record, with the lines that other features add to it."""

from bot.chat.text import wording
from bot.chat.text.language import Language, Words
from bot.chat.text.reply import PRIMARY, Control, Reply, Upload, button, dotted, lines, paragraphs, small
from bot.features.learn import buttons as learn_buttons
from bot.features.ranked.buttons import PLAY
from bot.features.stats.rules import Stats
from bot.features.stats.themes import ThemeScore
from puzzles.bank.tiers import TIERS
from puzzles.teaching.themes import Theme

_BAR_LENGTH = 5
_RECORDS_A_LINE = 3


def stats(figures: Stats, records: list[Words], by_theme: list[ThemeScore], chart: bytes | None, _: Language) -> Reply:
    """Return the `/stats` message. `records` are the lines that other features add, such as the streak."""
    totals = figures.totals
    scores = figures.scores_by_tier
    by_tier = dotted(*(f"{_(tier)} {scores[tier]:.0f}" for tier in TIERS if tier in scores))
    perfect_share = 100 * totals.perfect // max(totals.games, 1)
    summary = lines(
        f"👤 {wording.titled(figures.name, figures.title, _)}",
        _(
            "Games {games} · Solved {solved} · Perfect {share}%",
            games=totals.games,
            solved=totals.solved,
            share=perfect_share,
        ),
        dotted(
            _("Points {points:,}", points=totals.points),
            figures.ratings and _("Rating {rating}", rating=round(figures.ratings[-1])),
            _("Hints {hints}", hints=totals.hints),
        ),
        _records([words(_) for words in records]),
    )
    text = paragraphs(
        summary,
        by_tier and lines(_("**Mean score by difficulty**"), wording.unbroken(by_tier)),
        by_theme and lines(_("**Mean score by theme**"), *(_theme_line(score, _) for score in by_theme)),
        chart and small(_("The chart shows the rating after each ranked game.")),
    )
    upload = Upload("stats.png", chart, _("A chart of the rating, game by game.")) if chart else None
    if by_theme:
        onward = _for_weakest(by_theme[-1].theme, _)
    else:
        onward = [button(_("Play"), PLAY, None, None, None, style=PRIMARY)]
    return Reply(text, _("📊 Stats"), rows=[onward], upload=upload)


def _records(written: list[str]) -> str:
    """Lay out the features' records three to a line, since a phone would wrap them anywhere.

    A record with several figures has a line to itself.
    """
    several = [record for record in written if " · " in record]
    single = [record for record in written if " · " not in record]
    rows = (dotted(*single[start : start + _RECORDS_A_LINE]) for start in range(0, len(single), _RECORDS_A_LINE))
    return lines(*several, *rows)


def _theme_line(score: ThemeScore, _: Language) -> str:
    """Write one theme's mean score as a bar, with the number of games behind it."""
    filled = round(score.mean / 100 * _BAR_LENGTH)
    bar = "▰" * filled + "▱" * (_BAR_LENGTH - filled)
    games = _.ngettext("{count} game", "{count} games", score.games)
    return dotted(f"{bar} {_(score.theme)} **{score.mean:.0f}**", games)


def _for_weakest(theme: Theme, _: Language) -> list[Control]:
    """Return the buttons that lead to practice and a lesson on the player's weakest theme."""
    practise = button(_("Practise: {theme}", theme=_(theme)), PLAY, None, theme, None, style=PRIMARY)
    return [practise, learn_buttons.lesson(theme, _)]
