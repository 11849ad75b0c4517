"""The wording of a level's board and result, and of the list of levels."""

from bot.chat.board.mode_view import ModeView
from bot.chat.text.language import Language, Words
from bot.chat.text.reply import PRIMARY, Control, Reply, button, lines, menu
from bot.features.campaign import rules
from bot.features.campaign.buttons import CHOOSE, LEVEL, LEVELS_MAP
from bot.game.engine.rulebook import Context
from bot.game.loop.boards import Board
from bot.game.loop.courses import Progress
from puzzles import campaign
from puzzles.campaign import LEVELS
from puzzles.refusal import translatable as _

_MENU_OPTIONS = 25  # Discord's limit


def _title(level: int, _: Language) -> str:
    return _("Level {level}: {title}", level=level, title=_(LEVELS[level - 1].title))


def _stars(count: int) -> str:
    return "★" * count + "☆" * (3 - count)


class CampaignView(ModeView[int]):
    mode, title = rules.CAMPAIGN, _("Campaign")

    def caption(self, board: Board[int], _: Language) -> str:
        return _title(board.detail, _)

    def story(self, board: Board[int], _: Language) -> str:
        return f"*{_(LEVELS[board.detail - 1].story)}*"

    def earnings(self, board: Board[int], _: Language) -> str:
        if not board.attempt.solved:
            return ""
        may_explain = board.result and board.result.explained  # a moral can give the solution away
        moral = LEVELS[board.detail - 1].moral if may_explain else ""
        return lines(
            _stars(campaign.stars(board.game.as_finished().score)),
            moral and f"*{_(moral)}*",
            board.detail == len(LEVELS) and _("🎉 **That was the last level: the campaign is complete!**"),
        )

    def next_buttons(self, board: Board[int], _: Language) -> list[Control]:
        level = board.detail
        row = []
        if board.attempt.solved and level < len(LEVELS):
            row.append(button(_("Next puzzle"), LEVEL, level + 1, style=PRIMARY))
        if board.game.score != 100:
            row.append(button(_("Try again"), LEVEL, level))
        return [*row, button(_("All levels"), LEVELS_MAP)]


def stats(ctx: Context, player_id: int) -> Words:
    """Return the campaign's part of `/stats`: the player's total of stars."""
    stars = sum(rules.stars(rules.CAMPAIGN.progress(ctx, player_id)))
    return lambda _: _("Stars {stars}", stars=stars)


def campaign_map(progress: Progress, _: Language) -> Reply:
    """List the levels that a player has unlocked, with their stars and menus to play them."""
    stars = rules.stars(progress)
    unlocked = rules.last_unlocked(progress)
    options = [(str(level), f"{_stars(stars[level - 1])} {_title(level, _)}") for level in range(1, unlocked + 1)]
    menus = [
        [menu(_("Play a level…"), dict(options[start : start + _MENU_OPTIONS]), CHOOSE, start)]
        for start in range(0, len(options), _MENU_OPTIONS)
    ]
    summary = _(
        "{stars} of {most} stars. Par with no hint earns three, and a score of 70 earns two.",
        stars=sum(stars),
        most=3 * len(LEVELS),
    )
    rows = [*menus, [button(_("Continue"), LEVEL, unlocked, style=PRIMARY)]]
    locked = len(LEVELS) - unlocked
    still_locked = locked and _.ngettext(
        "🔒 {count} more level", "🔒 {count} more levels, each opened by the one before", locked
    )
    return Reply(lines(summary, *(label for _value, label in options), still_locked), _("🗺️ Campaign"), rows=rows)
