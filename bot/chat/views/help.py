"""`/help`."""

from bot.chat.language import Language
from bot.chat.reply import PRIMARY, Json, Reply, button, lines


def overview(prefix: str, reads_chat: bool, _: Language) -> Reply:
    if reads_chat:
        typing = _(
            "Or type `fill A`, `empty B`, `pour A B`, `hint` or `undo`. Commands also work as `{prefix}play`.",
            prefix=prefix,
        )
    else:
        typing = _(
            "Plain chat does not reach me, as the Message Content intent is off. "
            "To type a move, mention me first, or send it by direct message."
        )
    sections = [
        _("Measure an exact amount with jugs that you can only fill, empty or pour, in as few moves as you can."),
        lines(
            _("**Moving**"),
            _("Press the buttons, or use `/fill` `/empty` `/pour` `/move`."),
            typing,
            "`/hint` `/undo` `/restart` `/giveup` `/board`",
        ),
        lines(
            _("**Ways to play**"),
            _("`/play` a ranked puzzle, or your own, such as `3,5 to 4`"),
            _("`/campaign` a tutorial, then the classics"),
            _("`/daily` one private attempt a day, for a streak"),
            _("`/rush` harder and harder, with three lives"),
            _("`/race` and `/coop` against or with the channel"),
        ),
        lines(
            _("**Scoring**"),
            _("Score = 100 × par ÷ (moves + hints). Moves that you take back still count."),
            _("`/review` grades your last game. `/leaderboard` and `/stats` show how you stand."),
        ),
        _("`/solve` solves a puzzle. `/privacy` manages your data. `/setup` is for server managers."),
    ]
    return Reply("\n\n".join(sections), _("💧 How to play Pourfect"), rows=[_ways_in(_)])


def welcome(_: Language) -> Reply:
    text = _("Press a button to begin. `/help` lists everything, and `/board` brings back a game from last time.")
    return Reply(text, _("💧 Welcome to Pourfect"), rows=[_ways_in(_)])


def _ways_in(_: Language) -> list[Json]:
    return [
        button(_("Play"), "play", "", style=PRIMARY),
        button(_("Tutorial"), "level", 1),
        button(_("Daily"), "daily"),
    ]
