"""Works out what a message's moves mean in a position. All that it says about amounts and levels must be true.

A *phrase* is the part of the tree that tells one move. A *name* is the part of a phrase that stands for a jug, and its
*clues* are what it says about that jug. A *claim* is a remark on the levels. `languages/shared.py` lists their labels.
"""

from itertools import accumulate, pairwise, product, zip_longest

from puzzles.attempt import MAX_STEPS
from puzzles.formats import levels_text
from puzzles.reading import jugs
from puzzles.reading.jugs import Unclear
from puzzles.reading.parser import Node
from puzzles.refusal import Refusal
from puzzles.rules import LETTERS, Levels, Move, Puzzle, flow

_LONGEST_REPEATED_RUN = 4
_MOST_REPEATS = 10
_CLEAR_CLUES = {"letter", "capacity", "largest", "smallest", "other"}


def checked(source: int | None, target: int | None) -> Move:
    """Return the move from one jug to another, and refuse it if they are the same. None is the tap or the drain."""
    if source == target:
        raise Refusal("A jug cannot be poured into itself.")
    return Move(source, target)


def could_be_chat(phrase: Node) -> bool:
    """Return whether a move's words could be everyday speech. "Move to 5" could be, and "tip it into A" could not."""
    if not phrase.get("casual"):
        return False
    says_it = any(clue.get("pronoun") for source in phrase.all("source") for clue in source.all("it"))
    return not (says_it and _clues_to_target(phrase) & _CLEAR_CLUES)


def _clues_to_target(phrase: Node) -> set[str]:
    return {clue.label for target in phrase.all("target") for clue in target.children}


class Playthrough:
    """Plays out the moves of one message, so that each is understood from where the one before left the jugs."""

    def __init__(self, puzzle: Puzzle, levels: Levels, earlier: Move | None) -> None:
        self.puzzle = puzzle
        self.capacities = puzzle.capacities
        self.moves: list[Move] = []
        self.phrases: list[Node] = []  # how each move was worded
        self.positions = [levels]  # at the start, and after each move
        self.last_move = earlier  # in this message or before it
        self.in_hand = earlier.jugs[0] if earlier and earlier.verb != "empty" else None  # last filled or poured from

    @property
    def levels(self) -> Levels:
        return self.positions[-1]

    def follow(self, message: Node) -> list[Move]:
        """Return the moves that a message means. Refuse it if one is unclear, or if a remark on the levels is false."""
        claims = []
        for clause, next_clause in zip_longest(message.children, message.children[1:]):
            if clause.label == "claim":
                claims.append((clause, len(self.moves)))
            elif clause.label == "times":
                self._repeat(clause.number("count", default=2))
            elif clause.label == "move":
                if next_clause and next_clause.label == "claim" and next_clause.get("full"):
                    clause.children.append(Node("until_full"))
                sources: list[Node | None] = [*clause.all("source")] or [None]
                targets: list[Node | None] = [*clause.all("target")] or [None]
                for source, target in product(sources, targets):  # "fill A and B" is two moves
                    self._play(clause, source, target)
        for claim, moves_made in claims:
            self._check_claim(claim, moves_made)
        return self.moves

    def _play(self, phrase: Node, source: Node | None, target: Node | None) -> None:
        """Make the move between two names, once it has been checked against the rest of its phrase."""
        if any(name.get("position") for name in phrase.children):  # then the 3 of "jug 2 into 3" may be a position too
            for name in phrase.children:
                for clue in name.all("number"):
                    clue.label = "either"
        source = self._with_tank_named(phrase, source, may_be_the_tap=bool(target))
        target = self._with_tank_named(phrase, target)
        if source and target and target.get("other"):
            giver = self._giver(phrase, source, None, target)
            move = checked(giver, self._only_other_jug(giver))
        else:
            taker = self._taker(target, source) if target else None
            move = checked(self._giver(phrase, source, taker, target) if source else None, taker)
        if phrase.get("casual") and any(self._is_everyday(name, phrase) for name in phrase.children):
            raise _unclear_source()
        self._check_not_a_pour(phrase, move)
        self._check_amounts(phrase, move, source, target)
        self._make(move, phrase)

    def _with_tank_named(self, phrase: Node, name: Node | None, may_be_the_tap: bool = False) -> Node | None:
        """Return the name, with "the tank" replaced by that jug's letter.

        Where no jug is a tank, "from the tank" is from the tap, which is None, and "fill the tank" is chat.
        """
        if not (name and name.get("tank")):
            return name
        if self.puzzle.tank is not None:
            return Node(name.label, children=[Node("letter", LETTERS[self.puzzle.tank])])
        if may_be_the_tap:
            return None
        phrase.children.append(Node("casual"))
        raise _unclear_source()

    def _make(self, move: Move, phrase: Node) -> None:
        self.last_move = move
        self.moves.append(move)
        self.phrases.append(phrase)
        self.positions.append(self.puzzle.after(self.levels, move))
        if move.verb != "empty":
            self.in_hand = move.jugs[0]

    def _repeat(self, times: int) -> None:
        """Make the latest moves again, as "twice" asks, until they have been made `times` times in all.

        The text does not say how many moves it means, so this refuses unless only one choice of them can be repeated.
        """
        if not 1 < times <= _MOST_REPEATS or len(self.moves) > MAX_STEPS:
            raise Refusal("Moves can be repeated from 2 to {limit} times.", limit=_MOST_REPEATS)
        lengths = range(2, min(len(self.moves), _LONGEST_REPEATED_RUN) + 1)
        runs = [self.moves[-length:] * (times - 1) for length in lengths]
        possible_runs = [run for run in runs if self._can_make(run)]
        if len(possible_runs) != 1:
            raise Refusal("I cannot tell which moves to repeat. Write each of them out.")
        for move in possible_runs[0]:
            self._make(move, self.phrases[-1])

    def _can_make(self, run: list[Move]) -> bool:
        """Return whether every move of a run, played from here, would change the levels."""
        positions = accumulate(run, self.puzzle.after, initial=self.levels)
        return all(before != after for before, after in pairwise(positions))

    def _taker(self, target: Node, source: Node | None) -> int:
        """Return the jug that the water goes into."""
        if not target.get("it"):
            return jugs.named(target, self.capacities, self.levels, beside=source)
        if not self.moves and self.last_move and self.last_move.verb == "empty":
            return self.last_move.jugs[0]
        return self._it_after_a_move(is_emptying=False)

    def _giver(self, phrase: Node, source: Node, taker: int | None, target: Node | None) -> int:
        """Return the jug that the water comes from."""
        clue = source.children[0]
        with_water = [jug for jug, level in enumerate(self.levels) if level and jug != taker]
        if clue.label == "it":
            if self.moves:
                return self._it_after_a_move(is_emptying=not target)
            return self._it_at_the_start(phrase, source, with_water)
        if clue.label == "other":
            return self._only_other_jug(taker)
        if clue.label == "rest":
            return self.in_hand if self.in_hand in with_water else _only(with_water)
        if not clue.text.isdigit() or clue.label in ("position", "either"):
            return jugs.named(source, self.capacities, self.levels, beside=target)
        number = int(clue.text)
        holders = [jug for jug in with_water if self.levels[jug] == number]
        if clue.label == "held" or (clue.label == "known" and number not in self.capacities and holders):
            return _only(holders)
        if clue.label in ("amount", "measure"):
            is_casual = bool(phrase.get("casual"))
            return self._giver_of_amount(number, taker, may_be_a_jug=clue.label == "measure", may_be_the_tap=is_casual)
        jug = jugs.named(source, self.capacities, self.levels)
        if clue.label != "number" or not self._may_be_litres(source, target):
            return jug
        givers = self._givers(number, taker)
        if target and jug == taker and givers and not target.get("number"):
            return _only(givers)
        by_amount = {*holders, *givers}
        if self._is_bare_position(source) and jug not in by_amount:
            raise jugs.which_of(sorted({jug, *by_amount})) if by_amount else _unclear_source()
        return jug

    def _may_be_litres(self, source: Node, target: Node | None) -> bool:
        """Return whether a source's number may be an amount, as in "pour 2 into the 5" but not in "pour 2 1"."""
        if not target:
            return bool(source.get("maybe_amount"))  # "pour out 2", but not "empty 2"
        return not (target.get("position") or self._is_bare_position(target))

    def _it_at_the_start(self, phrase: Node, source: Node, with_water: list[int]) -> int:
        """Return the jug meant where a message begins with "pour it".

        That is the one jug of the previous move that has water, or else the only jug that has any.
        """
        last_used = self.last_move.jugs if self.last_move else ()
        candidates = [jug for jug in last_used if jug in with_water]
        if not candidates:
            candidates = [jug for jug, level in enumerate(self.levels) if level]
        clues = _clues_to_target(phrase)
        has_a_weak_target = "bare" in clues or (could_be_chat(phrase) and bool(clues) and "capacity" not in clues)
        it_may_be_the_target = not clues and (phrase.get("unsure") or phrase.get("vague"))  # "empty the rest in it"
        in_may_mean_inside = source.start == source.end and phrase.get("within")  # "empty in B"
        if len(candidates) != 1 or has_a_weak_target or it_may_be_the_target or in_may_mean_inside:
            raise _unclear_it()
        return candidates[0]

    def _it_after_a_move(self, is_emptying: bool) -> int:
        """Return the jug that "it" means after a move of this message: the one just filled or emptied.

        After a pour, only "empty it" is clear. It means the jug that was poured into.
        """
        if not self.moves:
            raise _unclear_it()
        move = self.moves[-1]
        first_name = next(part for part in self.phrases[-1].children if part.label in ("source", "target"))
        was_told_as_a_fill = first_name.label == "target"  # as "fill A from B" is
        if move.verb != "pour" or was_told_as_a_fill or (is_emptying and not first_name.get("it")):
            return move.jugs[-1]
        raise _unclear_it()

    def _is_everyday(self, name: Node, phrase: Node) -> bool:
        """Return whether a name is too weak to turn everyday words into a move, as the 3 of "moved from 3 to 5" is."""
        if phrase.get("wordy") and name.get("number"):
            return True
        return bool(name.get("bare") or (phrase.get("strict") and self._is_bare_position(name)))

    def _is_bare_position(self, name: Node) -> bool:
        """Return whether a name is a plain number that is no jug's capacity, so it can only count the jugs."""
        return any(number not in self.capacities for number in name.numbers("number"))

    def _givers(self, amount: int, taker: int | None) -> list[int]:
        """Return the jugs from which a move into `taker`, or down the drain, would shift exactly this amount."""
        moves = [Move(jug, taker) for jug in range(len(self.levels)) if jug != taker]
        return [move.jugs[0] for move in moves if flow(move, self.levels, self.capacities) == amount]

    def _giver_of_amount(self, amount: int, taker: int | None, may_be_a_jug: bool, may_be_the_tap: bool) -> int:
        """Return the jug that "pour 2 litres" takes its water from. Refuse if there is any doubt about which."""
        givers = self._givers(amount, taker)
        for jug, level in enumerate(self.levels):
            if self.capacities[jug] == amount and level and jug not in (taker, *givers):
                if not (may_be_a_jug and level == amount):
                    raise _unclear_source().offering(Move(giver, taker) for giver in [*givers, jug])
                givers.append(jug)
        if self.last_move and self.last_move.verb == "fill" and self.last_move.jugs[0] in givers:
            return self.last_move.jugs[0]
        would_fill = taker is not None and self.levels[taker] + amount == self.capacities[taker]
        if len(givers) != 1 or (may_be_the_tap and would_fill and not self.puzzle.closed):
            raise _unclear_source()
        return givers[0]

    def _only_other_jug(self, jug: int | None) -> int:
        return _only([other for other in range(len(self.capacities)) if other != jug])

    def _check_not_a_pour(self, phrase: Node, move: Move) -> None:
        """Refuse a fill or an empty whose words could also mean a pour, as "top off B" can when A has water."""
        if move.verb == "pour":
            return
        givers = []
        if phrase.get("unsure"):
            givers = [jug for jug, level in enumerate(self.levels) if level]
        elif phrase.get("vague") and self._follows_a_fill_in_other_words(phrase):
            givers = list(self.moves[-1].jugs)
        for giver in givers:
            if giver != move.jugs[0]:
                pour = Move(giver, move.jugs[0])
                doubt = Unclear("That could be `{one}` or `{other}`. Type the one you mean.", one=move, other=pour)
                raise doubt.offering([move, pour])

    def _follows_a_fill_in_other_words(self, phrase: Node) -> bool:
        return bool(self.moves) and self.moves[-1].verb == "fill" and _wording(phrase) != _wording(self.phrases[-1])

    def _check_amounts(self, phrase: Node, move: Move, source: Node | None, target: Node | None) -> None:
        """Refuse a move if its words give another amount than it would shift."""
        amounts = phrase.numbers("amount")
        if target and phrase.get("whole"):
            amounts += target.numbers("capacity")
        if source and move.source is not None:
            amounts += self._amounts_in_brackets(source, move.source, self.levels)
        if target and move.target is not None and target.get("note"):
            amounts += self._amounts_in_brackets(target, move.target, self.puzzle.after(self.levels, move))
        if not amounts:
            return
        shifted = flow(move, self.levels, self.capacities)
        # In "pour the 4 litres in B into A until it is full", the amount is what B holds.
        held = self.levels[move.source] if move.source is not None and phrase.get("until_full") else shifted
        for amount in amounts:
            if amount not in (shifted, held):
                raise Refusal(
                    "`{move}` would move {actual} L, not {amount}: water runs until a jug is full or empty.",
                    move=move,
                    actual=shifted,
                    amount=amount,
                )

    def _amounts_in_brackets(self, name: Node, jug: int, levels: Levels) -> list[int]:
        """Return the numbers in brackets after a jug's name, except those that are its capacity or its level."""
        return [note for note in name.numbers("note") if note not in (self.capacities[jug], levels[jug])]

    def _check_claim(self, claim: Node, moves_made: int) -> None:
        """Refuse a remark on the levels, such as "leaving 2" or "(3, 2)", unless it is true after this many moves."""
        alternatives = claim.all("either") or [claim]
        if not any(self._is_true(alternative, moves_made) for alternative in alternatives):
            latest = max(moves_made - 1, 0)
            levels = levels_text(self.puzzle, self.positions[latest + 1])
            raise Refusal(
                "`{move}` would leave {levels}, which is not what you wrote.", move=self.moves[latest], levels=levels
            )

    def _is_true(self, claim: Node, moves_made: int) -> bool:
        latest = max(moves_made - 1, 0)  # a claim that opens the message is about its first move
        if listed := claim.get("levels"):  # people write these before a move as well as after it
            return tuple(listed.numbers("level")) in self.positions[latest : moves_made + 2]
        move = self.moves[latest]
        before = self.positions[latest]
        name = claim.get("jug")
        named = [jugs.named(name, self.capacities)] if name and not name.get("it") else None
        positions = [self.positions[moves_made]]
        if claim.get("earlier"):
            positions.append(before)
        return all(
            any(self._fact_holds(fact, named, move, before, levels) for levels in positions) for fact in claim.children
        )

    def _fact_holds(self, fact: Node, named: list[int] | None, move: Move, before: Levels, levels: Levels) -> bool:
        """Return whether one fact of a claim is true at these levels. Unless a jug is named, it is about the move's."""
        giver = [] if move.source is None else [move.source]
        taker = [] if move.target is None else [move.target]
        match fact.label:
            case "full":
                return any(levels[jug] == self.capacities[jug] for jug in named or taker)
            case "empty":
                return any(levels[jug] == 0 for jug in named or giver)
            case "left":
                return any(levels[jug] == int(fact.text) for jug in named or giver)
            case "amount":  # a number in brackets after the whole move
                return bool(int(fact.text) == flow(move, before, self.capacities))
            case "figure":  # a number in a remark that is only loosely understood
                room = [capacity - level for capacity, level in zip(self.capacities, levels, strict=True)]
                return int(fact.text) in (*self.capacities, *levels, *room, flow(move, before, self.capacities))
            case "level":
                return any(levels[jug] == int(fact.text) for jug in named or move.jugs)
        return True


def _wording(phrase: Node) -> list[tuple[str, str]]:
    """Return the outline of a phrase, which is the same for "fill up A" and "fill up B"."""
    return [(part.label, part.text if part.label == "vague" else "") for part in phrase.children]


def _only(candidates: list[int]) -> int:
    """Return the one jug in a list. Refuse if there are several, or none."""
    if len(candidates) == 1:
        return candidates[0]
    raise jugs.which_of(candidates) if candidates else _unclear_source()


def _unclear_it() -> Unclear:
    return Unclear("I cannot tell which jug “it” is. Name it by its letter.")


def _unclear_source() -> Unclear:
    return Unclear("I cannot tell which jug that water is in. Name jugs, not amounts, as in `pour A B` or `empty A`.")
