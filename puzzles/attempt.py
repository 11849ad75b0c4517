"""One try at a puzzle. Its log of steps is the truth; levels, counts and score derive from it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction

from puzzles.refusal import Refusal
from puzzles.rules import LETTERS, MOVES_BY_NAME, Levels, Move, Puzzle

UNDO, RESTART = "undo", "restart"
IDEA_HINT, SUM_HINT, MOVE_HINT = "hint idea", "hint sum", "hint move"
HINTS = frozenset({IDEA_HINT, SUM_HINT, MOVE_HINT, "hint"})  # older logs do not say which kind a hint was
KEPT_AFTER_A_HINT = Fraction(2, 3)
MAX_STEPS = 5000


@dataclass(frozen=True, slots=True)
class Asked:
    """A hint that was taken, and the moves that stood at the time."""

    kind: str
    number: int  # 1 for the game's first hint
    standing: tuple[Move, ...] = field(hash=False)  # it can be thousands of moves long, which is slow to hash


@dataclass(slots=True)
class Attempt:
    puzzle: Puzzle
    free_undo: bool  # if not, moves that are taken back still count
    trail: list[Levels]  # the start, and the position after each move that stands
    standing: list[Move] = field(default_factory=list)  # the moves that lead from the start to here
    log: list[str] = field(default_factory=list)
    taken_back: int = 0  # moves, by undo or restart
    hints: int = 0
    asked: tuple[Asked, ...] = ()  # the latest hint of each kind, oldest first
    hinted: set[Levels] = field(default_factory=set)  # the positions in which a hint was taken
    older_than_hint: int = 0  # how many of the moves that stand were made before the latest hint

    @classmethod
    def replay(cls, puzzle: Puzzle, log: Iterable[str] = (), free_undo: bool = True) -> "Attempt":
        attempt = cls(puzzle, free_undo, trail=[puzzle.start])
        for step in log:
            attempt.take(step)
        return attempt

    def copy(self) -> "Attempt":
        return replace(self, trail=[*self.trail], standing=[*self.standing], log=[*self.log], hinted={*self.hinted})

    @property
    def levels(self) -> Levels:
        return self.trail[-1]

    @property
    def moves(self) -> int:
        """The number of moves that count towards the score."""
        return len(self.standing) if self.free_undo else len(self.standing) + self.taken_back

    @property
    def turn(self) -> int:
        """A number that rises whenever the position changes, so that a button can say which position it is for."""
        return len(self.log) - self.hints

    @property
    def solved(self) -> bool:
        return bool(self.puzzle.goal.met(self.levels))

    def score(self, par: int) -> int:
        return score_for(par, self.moves, self.hints) if self.solved else 0

    def take(self, step: str) -> None:
        """Add a step to the log, or refuse it and change nothing."""
        if step in HINTS:
            self._hint(step)
        elif step == UNDO:
            self._go_back_to(len(self.standing) - 1)
        elif step == RESTART:
            self._go_back_to(0)
        else:
            self._move(MOVES_BY_NAME[step])
        self.log.append(step)

    def _hint(self, kind: str) -> None:
        self.hints += 1
        other_kinds = [asked for asked in self.asked if asked.kind != kind]
        self.asked = (*other_kinds, Asked(kind, self.hints, tuple(self.standing)))
        self.hinted.add(self.levels)
        self.older_than_hint = len(self.standing)

    def _go_back_to(self, moves_kept: int) -> None:
        if not self.standing:
            raise Refusal("There is nothing to take back: the jugs are at the start.")
        self.taken_back += len(self.standing) - moves_kept
        self.older_than_hint = min(self.older_than_hint, moves_kept)
        del self.standing[moves_kept:]
        del self.trail[moves_kept + 1 :]

    def _move(self, move: Move) -> None:
        if objection := self.puzzle.objection(move):
            raise objection
        before = self.levels
        after = self.puzzle.after(before, move)
        if after == before:
            if move.source is not None and not before[move.source]:
                raise Refusal("`{move}` changes nothing: {jug} is empty.", move=move, jug=LETTERS[move.source])
            raise Refusal("`{move}` changes nothing: {jug} is already full.", move=move, jug=LETTERS[move.jugs[-1]])
        self.standing.append(move)
        self.trail.append(after)


def score_for(par: int, moves: int, hints: int) -> int:
    """Return the score of a solution: 100 × par ÷ moves, less a third for each hint, rounded down."""
    return 100 * par * KEPT_AFTER_A_HINT**hints // moves
