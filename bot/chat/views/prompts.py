"""Short replies around a game: hints, offers and invitations."""

from bot.chat.language import Language
from bot.chat.reply import DANGER, PRIMARY, Reply, button, lines
from bot.chat.views.board import dead_end
from bot.game.play import Advice
from bot.store.games import Game
from puzzles.rules import LETTERS


def hint(advice: Advice, _: Language) -> Reply:
    board, given = advice.board, advice.hint
    if not given:
        return Reply(lines(dead_end(board.undos_needed, _), _("-# This hint was free.")))
    remaining = _.ngettext("{count} move to go.", "{count} moves to go.", given.remaining)
    cost = _("-# This hint cost one move.") if advice.charged else _("-# This hint was free.")
    if given.move:
        return Reply(lines(_("💡 Hint: {move}", move=given.move), remaining, cost))
    further = button(_("Name the move"), "name", board.game.id, board.attempt.turn)
    return Reply(lines(_("💡 Use jug {jug} next.", jug=LETTERS[given.jug]), remaining, cost), rows=[[further]])


def already_playing(game: Game, tier: str | None, _: Language) -> Reply:
    choices = [
        button(_("Resume here"), "resume", game.id, style=PRIMARY),
        button(_("Give up and start anew"), "swap", game.id, tier or "", style=DANGER),
    ]
    return Reply(
        _("You have a ranked game open: `{puzzle}`. Giving it up scores 0.", puzzle=game.puzzle), rows=[choices]
    )


def daily_invitation(_: Language) -> Reply:
    return Reply(
        _("The daily is private. Open yours here:"), rows=[[button(_("Play the daily"), "daily", style=PRIMARY)]]
    )
