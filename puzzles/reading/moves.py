"""Reads moves as people type them.

`parse` needs no puzzle, so ordinary chat is dropped before any look-up. `resolve` then says which moves were meant in
a position. Doubt ends in a refusal or in silence, never in a guess.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from puzzles.reading import jugs, meaning, tokens
from puzzles.reading.jugs import Unclear
from puzzles.reading.parser import Node
from puzzles.refusal import Refusal, Translate
from puzzles.rules import LETTERS, Levels, Move, Puzzle

GRAMMAR = tokens.grammar_for("MOVES")
_UNNAMED = {"it", "rest", "other"}  # labels of words that point to a jug without naming it
_MOST_WORDS_SEARCHED = 40  # for verbs and jugs, in a text that the grammar cannot read
_MOST_OFFERED = 10


class Parsed(NamedTuple):
    """A text with its structure, which is either moves or a botched attempt at a move."""

    text: str
    tree: Node
    botched: bool = False


@dataclass(frozen=True)
class Doubt:
    """Why a text could not be played, and the moves that it may have meant."""

    cause: Refusal
    choices: Sequence[Move]


def parse(text: str) -> Parsed | None:
    """Return the text's structure, or None if it is ordinary chat."""
    words = tokens.known(text, GRAMMAR)
    if not words:
        return None
    if message := GRAMMAR.parse("MESSAGE", words):
        for move in message.all("move"):
            if casual := move.get("casual"):
                move.children += casual.children  # the label may enclose a whole move, or only its verb
        return Parsed(text, message) if any(map(_points_to_a_jug, message.all("move"))) else None
    attempt = GRAMMAR.parse("BOTCHED", words)
    if not attempt or attempt.get("musing"):
        return None
    return Parsed(text, attempt, botched=True)


def _names(phrase: Node) -> list[Node]:
    """Return the parts of a move's phrase that stand for jugs."""
    return phrase.all("source") + phrase.all("target")


def _points_to_a_jug(phrase: Node) -> bool:
    """Return whether a move has a word for a jug, if only "it". "Fill first" has none: it says what to do first."""
    names = _names(phrase)
    if len(names) == 1 and names[0].get("bare"):
        return False
    return any(name.end > name.start for name in names)


def _is_sure(phrase: Node) -> bool:
    """Return whether a move names a jug or has one of the game's own verbs. "Spill it" may well be said to a friend."""
    return bool(phrase.get("plain")) or any(name.children[0].label not in _UNNAMED for name in _names(phrase))


def resolve(parsed: Parsed, puzzle: Puzzle, levels: Levels, earlier: Move | None = None) -> list[Move] | Doubt | None:
    """Return the moves meant from these levels, a doubt about them, or None if the text is chat after all.

    `earlier` is the move that led to these levels. A text that is clear but untrue, such as a wrong amount, is refused.
    """
    if parsed.tree.get("half_pour"):
        return _doubt(Unclear("A pour needs two jugs, such as `pour A B`."), parsed.text, puzzle, levels)
    if parsed.botched:
        return unreadable(parsed.text, puzzle, levels)
    phrases = parsed.tree.all("move")
    try:
        line = meaning.Playthrough(puzzle, levels, earlier).follow(parsed.tree)
    except Refusal as cause:
        if all(map(meaning.could_be_chat, phrases)):
            return None
        if not isinstance(cause, Unclear):
            raise
        if len(phrases) > 1:
            return Doubt(cause, [])  # no single button would make them all
        return _doubt(cause, parsed.text, puzzle, levels)
    return line if any(map(_is_sure, phrases)) else _ask_before_playing(line, puzzle, levels)


def _ask_before_playing(line: list[Move], puzzle: Puzzle, levels: Levels) -> Doubt | None:
    """Return a doubt that offers a move which may have been only chat. Return None unless it is one legal move."""
    legal = [move for move, _ in puzzle.moves_from(levels)]
    return Doubt(Refusal("That names no jug."), line) if len(line) == 1 and line[0] in legal else None


def unreadable(text: str, puzzle: Puzzle, levels: Levels) -> Doubt:
    """Return the answer to a text that was meant as a move, but that the grammar cannot read."""
    cause = Unclear("I could not read that as moves. Try `fill A`, `empty B` or `pour A B`.")
    return _doubt(cause, text, puzzle, levels)


def _doubt(cause: Unclear, text: str, puzzle: Puzzle, levels: Levels) -> Doubt:
    """Return a doubt that offers the cause's own choices, or else the moves that best fit the text."""
    allowed = [move for move in cause.choices if not puzzle.objection(move)]
    choices = allowed or fitting(text, puzzle, levels)
    return Doubt(cause, choices if len(choices) <= _MOST_OFFERED else [])


def _mentions(text: str) -> Node:
    """Return a tree of the verbs, jugs and directions that any text mentions."""
    return GRAMMAR.parse("MENTIONS", list(islice(tokens.scan(text, GRAMMAR), _MOST_WORDS_SEARCHED))) or Node("")


def resembles_move(text: str) -> bool:
    """Return whether a text has a move's verb, or two jugs that are more than numbers."""
    mentions = _mentions(text)
    named = [name for name in mentions.all("jug") if not name.text.isdigit()]
    return len(named) >= 2 or any(map(mentions.get, ("fill", "empty", "pour")))


def fitting(text: str, puzzle: Puzzle, levels: Levels) -> list[Move]:
    """Return the legal moves that agree best with the verbs and jugs in a text.

    Moves that begin with the first jug mentioned come first. No move goes against a direction in the text: "into the 9"
    rules out pouring from the 9.
    """
    mentions = _mentions(text)
    names = {name.start: jugs.fitting(name, puzzle.capacities, levels) for name in mentions.all("jug")}
    names = {start: fits for start, fits in names.items() if 0 < len(fits) < len(levels)}

    def named_after(direction: str) -> set[int]:
        following = (names.get(word.end, []) for word in mentions.all(direction))
        return {fits[0] for fits in following if len(fits) == 1}

    def fit(move: Move) -> tuple[int, bool]:
        names_used = [fits for fits in names.values() if not set(fits).isdisjoint(move.jugs)]
        return len(names_used), bool(mentions.get(move.verb))

    takers = named_after("towards")
    givers = named_after("away")
    legal = [move for move, _ in puzzle.moves_from(levels)]
    legal = [move for move in legal if move.source not in takers - givers and move.target not in givers - takers]
    best = max(map(fit, legal), default=None)
    first_named = next(iter(names.values()), None)
    return sorted((move for move in legal if fit(move) == best), key=lambda move: first_named != [move.jugs[0]])


def find_jug(text: str, capacities: Levels) -> int:
    """Return the jug that a slash command's option names, such as `big` or `A (0/3)`. Refuse any other text."""
    tree = GRAMMAR.parse("ONE_JUG", tokens.known(text, GRAMMAR))
    name = tree.get("jug") if tree else None
    if not name or name.children[0].label in (*_UNNAMED, "full", "empty"):
        raise Refusal("I could not read that as a jug. Name it by its letter, such as `A`.")
    return jugs.named(name, capacities)


def write(move: Move, _: Translate) -> str:
    """Return a move as a player would type it in their own language, such as `pour A B`."""
    letters = [LETTERS[jug] for jug in move.jugs]
    if move.verb == "pour":
        return _("pour {source} {target}", source=letters[0], target=letters[1])
    return _("fill {jug}", jug=letters[0]) if move.verb == "fill" else _("empty {jug}", jug=letters[0])
