"""The text of the pages of help, each short enough for a phone's screen."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from bot.chat.board.controls import in_rows
from bot.chat.declaring.commands import Command, Group, Section
from bot.chat.declaring.feature import Features
from bot.chat.text.language import Language, Words
from bot.chat.text.reply import Reply, Route, lines, menu, paragraphs, small
from bot.features.help.buttons import ways_in
from bot.game.engine.asker import Audience
from puzzles.bank.tiers import TIERS

MANUAL = Route[bool, str]("manual")  # whether the menu is on a public page, then the page to turn to
OVERVIEW = "overview"
_BEHIND_THE_MENU = [section for section in Section if section is not Section.PLAY]


class Manual(NamedTuple):
    """The pages of help, with what they need to know about the bot and the place where they are read."""

    features: Features
    command_ids: Mapping[str, int]
    prefix: str
    reads_chat: bool  # whether the bot has the Message Content intent
    audience: Audience  # who can read the page

    def page(self, name: str, _: Language) -> Reply:
        """Return the page with this name, or the overview if there is none, with a menu of the other pages."""
        pages: dict[str, tuple[str, Words]] = {
            OVERVIEW: (_("How to play Pourfect"), self._overview),
            **{section.name: (_(section), partial(self._section, section)) for section in _BEHIND_THE_MENU},
            "board": (_("Reading the board"), _board),
            "typing": (_("Typing moves"), self._typing),
            "hints": (_("Hints and sums"), _hints),
            "score": (_("Score, points and rating"), _score),
        }
        title, text = pages.get(name, pages[OVERVIEW])
        others = {key: label for key, (label, _text) in pages.items() if label != title}
        rows = [[menu(_("More help…"), others, MANUAL, self.audience.is_public)], *in_rows(ways_in(_))]
        return Reply(text(_), f"💧 {title}", rows=rows)

    def _listed(self, section: Section) -> list[Command | Group]:
        """Return a section's slash commands. A group, such as `/setup`, appears once in place of its commands."""
        commands = [command for command in self.features.commands if command.slash and command.section is section]
        return list(dict.fromkeys(command.group or command for command in commands))

    def _overview(self, _: Language) -> str:
        typed_too = _("Commands can be typed too, as in `{prefix}play`.", prefix=self.prefix)
        return paragraphs(
            _("**Fill**, **empty** and **pour** to measure an exact amount."),
            lines(self._section(Section.PLAY, _), self.audience.is_public and self.reads_chat and small(typed_too)),
            not self.reads_chat and _chat_is_not_read(_),
        )

    def _section(self, section: Section, _: Language) -> str:
        return lines(*(f"{self._mention(listed)} {_(listed.description)}" for listed in self._listed(section)))

    def _mention(self, listed: Command | Group) -> str:
        """Write a command's name so that it can be tapped. A group's cannot be, so it is written as code."""
        command_id = isinstance(listed, Command) and self.command_ids.get(listed.name)
        return f"</{listed.name}:{command_id}>" if command_id else f"`/{listed.name}`"

    def _typing(self, _: Language) -> str:
        return paragraphs(
            _("Type `fill A`, `empty B` or `pour A B`. Plain words work too: `fill the 5, then pour it into the 3`."),
            _("In a game you can also type `hint`, `undo`, `restart` and `give up`."),
            _("Most commands can be typed, as in `{prefix}play hard`.", prefix=self.prefix)
            if self.reads_chat
            else _chat_is_not_read(_),
            _("A private board takes only buttons and slash commands, such as `/move`."),
        )


def _chat_is_not_read(_: Language) -> str:
    return _(
        "Plain chat does not reach me, as the Message Content intent is off. "
        "To type a move, mention me first, or send it by direct message."
    )


def _board(_: Language) -> str:
    return paragraphs(
        _("**A 2/5**: jug A holds 2 litres, and has room for 5 in all. A dashed line in a jug marks its goal."),
        _("**Trail**: the levels after each of your last moves."),
        lines(
            _("**Par**: the fewest moves that reach the goal."),
            _("**↩️ 3**: you took back 3 moves."),
        ),
        lines(
            _("**Puzzle**: its short form, which `/play` and `/solve` take."),
            _("`3,5 to 4`: jugs of 3 and 5, and 4 in any one"),
            _("`to _,4`: 4 in B, and anything in A"),
            _("`to total 7`: 7 in all of them together"),
            _("`from 3,0`: the levels at the start"),
            _("`closed`: no tap and no drain"),
        ),
    )


def _hints(_: Language) -> str:
    return paragraphs(
        _("Every solution is a sum. To get 4 from a 5 and a 3, fill the 5 twice and pour off the 3 twice:")
        + "\n**4 = 2×5 − 2×3**",
        _("**Each hint takes a third off your score.** They come in this order:"),
        lines(
            _(
                "1. **An idea**, with a milestone 🚩: an amount to make first."
                " Once you reach it, the next hint is a new idea."
            ),
            _("2. **The sum**"),
            _("3. **The next move**"),
        ),
        _(
            "A hint stays on the board until you take another or reach its 🚩."
            " It starts from an earlier move if going back would score much more."
        ),
    )


def _score(_: Language) -> str:
    worth = _(", ").join(f"{_(tier.name)} {tier.points}" for tier in TIERS.values())
    return paragraphs(
        _("**Score** = 100 × par ÷ moves, less a third for each hint. Undo is free, except in rush and sprint."),
        _("**Points** come from ranked puzzles and the daily. A score of 100 pays: {worth}.", worth=worth),
        _("**Rating** rises when you do better than expected on a ranked puzzle, and falls when you do worse."),
        _("**Streak** counts the dailies that you solve in a row. A **freeze** covers a missed day."),
    )
