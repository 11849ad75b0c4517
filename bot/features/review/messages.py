"""The wording of a game's review, and of the details and the map behind its buttons."""

from bot.chat.board import result
from bot.chat.declaring.feature import Features
from bot.chat.text import walkthrough, wording
from bot.chat.text.language import Language
from bot.chat.text.reply import PRIMARY, Control, Reply, Upload, button, dotted, lines, menu, paragraphs, small
from bot.features.learn import buttons as learn_buttons
from bot.features.practice.buttons import FROM_SLIP
from bot.features.review.buttons import DETAILS, MAP, REVIEW
from bot.features.review.rules import Reviewed
from bot.game.loop.boards import AnyBoard
from bot.render import lattice
from bot.store.games import Game
from puzzles import notation
from puzzles.attempt import Attempt
from puzzles.formats import levels_text
from puzzles.reading import moves
from puzzles.refusal import translatable as _
from puzzles.teaching.lessons import THE_MAP
from puzzles.teaching.review import Slip

_SQUARES_IN_A_REVIEW = 20
_SQUARES_IN_DETAILS = 100
_LABEL_LIMIT = 100  # Discord's, for an option of a menu
_LEGEND = {
    "🟩": _("a best move"),
    "💡": _("a best move, after a hint"),
    "🟨": _("made the way one move longer"),
    "🟥": _("made the way two or more longer"),
    "🚫": _("left no way to the goal"),
}


def review(reviewed: Reviewed, features: Features, animation: bytes, _: Language) -> Reply:
    """Return a game's review: its counts, a square for each move, its first slip and a shortest way in outline."""
    game, attempt = reviewed.board.game, reviewed.board.attempt
    findings = reviewed.findings
    text = lines(
        dotted(features.views[game.mode].caption(reviewed.board, _), f"`{game.puzzle}`"),
        dotted(
            _("Moves {moves}", moves=attempt.moves),
            _("Par {par}", par=game.par),
            attempt.hints and _("Hints {hints}", hints=attempt.hints),
            result.marks(reviewed.board, _),
        ),
        wording.squares(reviewed.squares, _SQUARES_IN_A_REVIEW),
        _verdict(reviewed.board, findings.slip, _),
        _("⭐ **Shortest:** {stages}", stages=walkthrough.outline(findings.best.line, findings.stages, _)),
    )
    onward = []
    if findings.slip or not attempt.solved:
        onward.append(button(_("Try from here"), FROM_SLIP, game.id, style=PRIMARY))
    if lattice.exists(attempt.puzzle):
        onward.append(button(_("Map"), MAP, game.id))
    return Reply(
        text,
        dotted(_("🔍 Review"), _("Score {score}", score=game.score)),
        rows=[[*onward, button(_("Details"), DETAILS, game.id)], _other_games(reviewed, features, _)],
        upload=Upload("replay.gif", animation, _("Your moves, replayed above a shortest solution.")),
    )


def details(reviewed: Reviewed, _: Language) -> Reply:
    """Return the longer part of a review: what each square means, a shortest way in full, and the sums."""
    best, stages = reviewed.findings.best, reviewed.findings.stages
    squares = reviewed.squares
    text = paragraphs(
        lines(
            f"`{reviewed.board.game.puzzle}`",
            wording.squares(squares, _SQUARES_IN_DETAILS),
            *(small(f"{square} {_(meaning)}") for square, meaning in _LEGEND.items() if square in squares),
        ),
        lines(_("**A shortest way**"), walkthrough.by_stages(best.line, stages, _)),
        lines(
            walkthrough.sums(best.sums, _),
            *(_("Your sum: **{sum}**", sum=own_sum) for own_sum in best.own if best.own != best.sums),
            walkthrough.themes(best.themes[:1], _),
        ),
    )
    return Reply(text, _("🔍 Details"), rows=[[learn_buttons.lesson(best.themes[0], _)]])


def map_of(attempt: Attempt, slip: Slip | None, picture: bytes, _: Language) -> Reply:
    """Return the message that shows a game's map, with a key to its colours."""
    text = lines(
        _("Each crossing is a position, each arrow a move, and a green ring the goal."),
        attempt.puzzle.closed and _("The biggest jug holds the rest."),
        wording.unbroken(dotted(_("🟦 your moves"), slip and _("🟥 your first slip"), _("🟨 a shortest way"))),
    )
    upload = Upload("map.png", picture, _("The positions as a lattice, with your path and a shortest one."))
    heading = small(_("Puzzle `{notation}`", notation=notation.write(attempt.puzzle)))
    return Reply(text, _("🎱 Map"), rows=[[learn_buttons.lesson(THE_MAP, _)]], upload=upload, heading=heading)


def _verdict(board: AnyBoard, slip: Slip | None, _: Language) -> str:
    """Name a game's first slip and the better move, or say why a game without a slip scored as it did."""
    attempt = board.attempt
    if slip:
        said = _(
            "**First slip:** move {number}, `{move}` at {levels}.",
            number=slip.number,
            move=moves.write(slip.move, _),
            levels=wording.unbroken(levels_text(attempt.puzzle, slip.before)),
        )
        if slip.dead_end:
            said = _("{slip} It led to a dead end.", slip=said)
        return _("{slip} Better was `{better}`.", slip=said, better=moves.write(slip.better, _))
    if not attempt.solved:
        return _("You were on a shortest way when the game ended.") if attempt.standing else ""
    if board.game.score == 100:
        return _("No slips: every move was on a shortest way.")
    if attempt.hints:
        return _("No slips: only hints lowered your score.")
    return _("No slips, but in this game the moves that you took back counted.")


def _other_games(reviewed: Reviewed, features: Features, _: Language) -> list[Control]:
    """Return a row with a menu of the player's other recent games to review, or an empty row if there are none."""

    def label(back: int, game: Game) -> str:
        named = dotted(_(features.views[game.mode].title), _("Score {score}", score=game.score), game.puzzle)
        return f"{back}. {named}"[:_LABEL_LIMIT]

    others = {str(game.id): label(back, game) for back, game in reviewed.offered.items()}
    others.pop(str(reviewed.board.game.id), None)
    return [menu(_("Review another game…"), others, REVIEW)] if others else []
