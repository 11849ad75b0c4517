"""A player's record, with what each feature adds to it."""

from bot.chat.text import wording
from bot.chat.text.language import Language, Words
from bot.chat.text.reply import PRIMARY, Control, Reply, Upload, button, dotted, lines, paragraphs, small
from bot.features.learn import buttons as learn_buttons
from bot.features.ranked.buttons import PLAY
from bot.features.stats.rules import Stats
from bot.features.stats.themes import ThemeScore
from puzzles.bank.tiers import TIERS
from puzzles.teaching.themes import Theme

_BAR, _RECORDS_A_LINE = 5, 3


def stats(shown: Stats, records: list[Words], by_theme: list[ThemeScore], chart: bytes | None, _: Language) -> Reply:
    totals, scores = shown.totals, shown.scores_by_tier
    by_tier = dotted(*(f"{_(tier)} {scores[tier]:.0f}" for tier in TIERS if tier in scores))
    perfect = 100 * totals.perfect // max(totals.games, 1)
    text = lines(
        f"👤 {wording.titled(shown.name, shown.title, _)}",
        _(
            "Games {games} · Solved {solved} · Perfect {share}%",
            games=totals.games,
            solved=totals.solved,
            share=perfect,
        ),
        dotted(
            _("Points {points:,}", points=totals.points),
            shown.ratings and _("Rating {rating}", rating=round(shown.ratings[-1])),
            _("Hints {hints}", hints=totals.hints),
        ),
        _records([words(_) for words in records]),
    )
    text = paragraphs(
        text,
        by_tier and lines(_("**Mean score by difficulty**"), wording.unbroken(by_tier)),
        by_theme and lines(_("**Mean score by theme**"), *(_theme_line(one, _) for one in by_theme)),
        chart and small(_("The chart shows the rating after each ranked game.")),
    )
    upload = Upload("stats.png", chart, _("A chart of the rating, game by game.")) if chart else None
    onward = (
        _for_weakest(by_theme[-1].theme, _) if by_theme else [button(_("Play"), PLAY, None, None, None, style=PRIMARY)]
    )
    return Reply(text, _("📊 Stats"), rows=[onward], upload=upload)


def _records(written: list[str]) -> str:
    """A few to a line, as a phone would wrap them anywhere. A record with several figures has a line to itself."""
    several, single = ([one for one in written if (" · " in one) == kind] for kind in (True, False))
    rows = (dotted(*single[start : start + _RECORDS_A_LINE]) for start in range(0, len(single), _RECORDS_A_LINE))
    return lines(*several, *rows)


def _theme_line(score: ThemeScore, _: Language) -> str:
    filled, games = round(score.mean / 100 * _BAR), _.ngettext("{count} game", "{count} games", score.games)
    return dotted(f"{'▰' * filled}{'▱' * (_BAR - filled)} {_(score.theme)} **{score.mean:.0f}**", games)


def _for_weakest(theme: Theme, _: Language) -> list[Control]:
    practise = button(_("Practise: {theme}", theme=_(theme)), PLAY, None, theme, None, style=PRIMARY)
    return [practise, learn_buttons.lesson(theme, _)]
