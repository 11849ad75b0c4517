"""What a message's moves mean in a position. All that it says about amounts and levels must be true."""

from itertools import accumulate, pairwise, product, starmap, zip_longest
from operator import ne, sub

from puzzles.attempt import MAX_STEPS
from puzzles.formats import levels_text
from puzzles.reading import jugs
from puzzles.reading.jugs import Unclear
from puzzles.reading.parser import Node
from puzzles.refusal import Refusal
from puzzles.rules import LETTERS, Levels, Move, Puzzle, flow

_LONGEST_RUN, _MOST_REPEATS = 4, 10
_CLEAR_NAMES = {"letter", "capacity", "largest", "smallest", "other"}


def checked(source: int | None, target: int | None) -> Move:
    if source == target:
        raise Refusal("A jug cannot be poured into itself.")
    return Move(source, target)


def could_be_chat(phrase: Node) -> bool:
    """Return whether a move's words could be everyday speech. "Move to 5" could be, and "tip it into A" could not."""
    if not phrase.get("casual"):
        return False
    says_it = any(it.get("pronoun") for source in phrase.all("source") for it in source.all("it"))
    return not (says_it and _clues_to_target(phrase) & _CLEAR_NAMES)


def _clues_to_target(phrase: Node) -> set[str]:
    return {clue.label for target in phrase.all("target") for clue in target.children}


class Line:
    """The moves of one message, played out so that each is understood where the last left the jugs."""

    def __init__(self, puzzle: Puzzle, levels: Levels, earlier: Move | None) -> None:
        self.puzzle, self.capacities = puzzle, puzzle.capacities
        self.moves: list[Move] = []
        self.phrases: list[Node] = []  # how each move was put
        self.positions = [levels]
        self.last = earlier  # the move just made, in this message or before it
        self.in_hand = earlier.jugs[0] if earlier and earlier.verb != "empty" else None  # last filled or poured from

    @property
    def levels(self) -> Levels:
        return self.positions[-1]

    def follow(self, message: Node) -> list[Move]:
        claims = []
        for clause, following in zip_longest(message.children, message.children[1:]):
            if clause.label == "claim":
                claims.append((clause, len(self.moves)))
            elif clause.label == "times":
                self._repeat(next(iter(clause.numbers("count")), 2))
            elif clause.label == "move":  # "fill A and B" is two
                if following and following.label == "claim" and following.get("full"):
                    clause.children.append(Node("until_full"))
                sources: list[Node | None] = [*clause.all("source")] or [None]
                targets: list[Node | None] = [*clause.all("target")] or [None]
                for source, target in product(sources, targets):
                    self._play(clause, source, target)
        for claim, made in claims:
            self._check_claim(claim, made)
        return self.moves

    def _play(self, phrase: Node, source: Node | None, target: Node | None) -> None:
        if any(name.get("position") for name in phrase.children):  # so the 3 of "jug 2 into 3" may be one too
            for clue in (clue for name in phrase.children for clue in name.all("number")):
                clue.label = "either"
        source, target = self._with_tank(phrase, source, or_tap=bool(target)), self._with_tank(phrase, target)
        if source and target and target.get("other"):
            giver = self._source(phrase, source, None, target)
            move = checked(giver, self._other(giver))
        else:
            taker = self._target(target, source) if target else None
            move = checked(self._source(phrase, source, taker, target) if source else None, taker)
        if phrase.get("casual") and any(self._is_everyday(name, phrase) for name in phrase.children):
            raise _no_source()
        self._check_direction(phrase, move)
        self._check_amounts(phrase, move, source, target)
        self._make(move, phrase)

    def _with_tank(self, phrase: Node, name: Node | None, or_tap: bool = False) -> Node | None:
        """Where no jug is a tank, "from the tank" is from the tap, and "fill the tank" is chat."""
        if not (name and name.get("tank")):
            return name
        if self.puzzle.tank is not None:
            return Node(name.label, children=[Node("letter", LETTERS[self.puzzle.tank])])
        if or_tap:
            return None
        phrase.children.append(Node("casual"))
        raise _no_source()

    def _make(self, move: Move, phrase: Node) -> None:
        self.last = move
        self.moves.append(move)
        self.phrases.append(phrase)
        self.positions.append(self.puzzle.after(self.levels, move))
        if move.verb != "empty":
            self.in_hand = move.jugs[0]

    def _repeat(self, times: int) -> None:
        """Of the moves before "twice", the only run that can be made that often."""
        if not 1 < times <= _MOST_REPEATS or len(self.moves) > MAX_STEPS:
            raise Refusal("Moves can be repeated from 2 to {limit} times.", limit=_MOST_REPEATS)
        runs = [self.moves[-count:] * (times - 1) for count in range(2, min(len(self.moves), _LONGEST_RUN) + 1)]
        runs = [run for run in runs if self._can_make(run)]
        if len(runs) != 1:
            raise Refusal("I cannot tell which moves to repeat. Write each of them out.")
        for move in runs[0]:
            self._make(move, self.phrases[-1])

    def _can_make(self, run: list[Move]) -> bool:
        return all(starmap(ne, pairwise(accumulate(run, self.puzzle.after, initial=self.levels))))

    def _target(self, name: Node, source: Node | None) -> int:
        if not name.get("it"):
            return jugs.named(name, self.capacities, self.levels, source)
        if not self.moves and self.last and self.last.verb == "empty":
            return self.last.jugs[0]
        return self._it(emptying=False)

    def _source(self, phrase: Node, name: Node, taker: int | None, target: Node | None) -> int:
        clue = name.children[0]
        holding = [jug for jug, level in enumerate(self.levels) if level and jug != taker]
        if clue.label == "it":
            return self._it(emptying=not target) if self.moves else self._at_hand(phrase, name, holding)
        if clue.label == "other":
            return self._other(taker)
        if clue.label == "rest":
            return self.in_hand if self.in_hand in holding else _only(holding)
        if not clue.text.isdigit() or clue.label in ("position", "either"):
            return jugs.named(name, self.capacities, self.levels, target)
        number = int(clue.text)
        holders = [jug for jug in holding if self.levels[jug] == number]
        if clue.label == "held" or (clue.label == "known" and number not in self.capacities and holders):
            return _only(holders)
        if clue.label in ("amount", "measure"):
            return self._giver_of(number, taker, clue.label == "measure", may_be_the_tap=bool(phrase.get("casual")))
        # "Pour 2 into the 5" and "pour out 2" may mean 2 litres, where "pour 2 1" and "empty 2" do not.
        in_words = (
            not (target.get("position") or self._is_bare_position(target)) if target else name.get("maybe_amount")
        )
        if clue.label != "number" or not in_words:
            return jugs.named(name, self.capacities, self.levels)
        jug, givers = jugs.named(name, self.capacities, self.levels), self._givers(number, taker)
        if target and jug == taker and givers and not target.get("number"):
            return _only(givers)
        if self._is_bare_position(name) and jug not in (others := {*holders, *givers}):
            raise jugs.which_of(sorted({jug, *others})) if others else _no_source()
        return jug

    def _at_hand(self, phrase: Node, name: Node, holding: list[int]) -> int:
        """Where a message begins with "pour it": a jug of the move before, or else the only one that has water."""
        moved = [jug for jug in (self.last.jugs if self.last else ()) if jug in holding]
        wet = [jug for jug, level in enumerate(self.levels) if level]
        clues = _clues_to_target(phrase)
        unsaid = name.start == name.end
        slight = could_be_chat(phrase) and bool(clues) and "capacity" not in clues
        may_be_a_target = not clues and (phrase.get("unsure") or phrase.get("vague"))  # "empty the rest in it"
        if len(moved or wet) != 1 or slight or may_be_a_target or "bare" in clues or (unsaid and phrase.get("within")):
            raise _no_it()
        return (moved or wet)[0]

    def _is_everyday(self, name: Node, phrase: Node) -> bool:
        """Whether the name is too slight to make a move of words that could be chat, as in "moved from 3 to 5"."""
        if phrase.get("wordy") and name.get("number"):
            return True
        return bool(name.get("bare") or (phrase.get("strict") and self._is_bare_position(name)))

    def _is_bare_position(self, name: Node) -> bool:
        return any(number not in self.capacities for number in name.numbers("number"))

    def _givers(self, amount: int, taker: int | None) -> list[int]:
        """The jugs from which the move would shift just this amount."""
        moves = [Move(jug, taker) for jug in range(len(self.levels)) if jug != taker]
        return [move.jugs[0] for move in moves if flow(move, self.levels, self.capacities) == amount]

    def _giver_of(self, amount: int, taker: int | None, may_be_a_jug: bool, may_be_the_tap: bool) -> int:
        givers = self._givers(amount, taker)
        for jug, level in enumerate(self.levels):
            if self.capacities[jug] == amount and level and jug not in (taker, *givers):
                if not (may_be_a_jug and level == amount):
                    raise _no_source().offering(Move(giver, taker) for giver in [*givers, jug])
                givers.append(jug)
        if self.last and self.last.verb == "fill" and self.last.jugs[0] in givers:
            return self.last.jugs[0]
        fills = taker is not None and not self.puzzle.closed and self.levels[taker] + amount == self.capacities[taker]
        if len(givers) != 1 or (may_be_the_tap and fills):
            raise _no_source()
        return givers[0]

    def _other(self, jug: int | None) -> int:
        return _only([other for other in range(len(self.capacities)) if other != jug])

    def _it(self, emptying: bool) -> int:
        """The jug just filled or emptied. After a pour, only "empty it" is clear: it means the jug poured into."""
        if self.moves:
            names = [part for part in self.phrases[-1].children if part.label in ("source", "target")]
            just_filled = names[0].label == "target"  # as by "fill A from B"
            if self.moves[-1].verb != "pour" or just_filled or (emptying and not names[0].get("it")):
                return self.moves[-1].jugs[-1]
        raise _no_it()

    def _check_direction(self, phrase: Node, move: Move) -> None:
        """Some words for a fill or an empty are also words for a pour, when there is water at hand."""
        if move.verb == "pour":
            return
        jug, others = move.jugs[0], []
        if phrase.get("unsure"):
            others = [other for other, level in enumerate(self.levels) if level]
        elif phrase.get("vague") and self.moves and self.moves[-1].verb == "fill":
            others = [] if _wording(phrase) == _wording(self.phrases[-1]) else [*self.moves[-1].jugs]
        if other := next((Move(other, jug) for other in others if other != jug), None):
            doubt = Unclear("That could be `{one}` or `{other}`. Type the one you mean.", one=move, other=other)
            raise doubt.offering([move, other])

    def _check_amounts(self, phrase: Node, move: Move, source: Node | None, target: Node | None) -> None:
        shifted = flow(move, self.levels, self.capacities)
        said = phrase.numbers("amount") + (target.numbers("capacity") if target and phrase.get("whole") else [])
        # A number in brackets after a jug may also be its capacity, or the water in it.
        for name, jug, levels in (
            (source, move.source, self.levels),
            (target, move.target, self.puzzle.after(self.levels, move)),
        ):
            if name and jug is not None:
                said += [note for note in name.numbers("note") if note not in (self.capacities[jug], levels[jug])]
        # In "pour the 4 litres in B into A until it is full", the amount is what B holds.
        held = self.levels[move.source] if move.source is not None and phrase.get("until_full") else shifted
        for amount in said:
            if amount not in (shifted, held):
                raise Refusal(
                    "`{move}` would move {actual} L, not {amount}: water runs until a jug is full or empty.",
                    move=move,
                    actual=shifted,
                    amount=amount,
                )

    def _check_claim(self, claim: Node, made: int) -> None:
        """A remark on the levels, such as "leaving 2" or "(3, 2)", after this many moves."""
        if not any(self._is_true(one, made) for one in claim.all("either") or [claim]):
            move = self.moves[max(made - 1, 0)]
            shown = levels_text(self.puzzle, self.positions[max(made, 1)])
            raise Refusal("`{move}` would leave {levels}, which is not what you wrote.", move=move, levels=shown)

    def _is_true(self, claim: Node, made: int) -> bool:
        if listed := claim.get("levels"):  # people write these before a move as well as after
            return tuple(listed.numbers("level")) in self.positions[max(made - 1, 0) : made + 2]
        move, before = self.moves[max(made - 1, 0)], self.positions[max(made - 1, 0)]
        name = claim.get("jug")
        named = [jugs.named(name, self.capacities)] if name and not name.get("it") else None
        moments = [self.positions[made], *([before] if claim.get("earlier") else [])]
        return all(any(self._holds(fact, named, move, before, at) for at in moments) for fact in claim.children)

    def _holds(self, fact: Node, named: list[int] | None, move: Move, before: Levels, levels: Levels) -> bool:
        source, target = ([] if jug is None else [jug] for jug in move)
        match fact.label:
            case "full":
                return any(levels[jug] == self.capacities[jug] for jug in named or target)
            case "empty":
                return any(levels[jug] == 0 for jug in named or source)
            case "left":
                return any(levels[jug] == int(fact.text) for jug in named or source)
            case "amount":  # a number in brackets after the whole move
                return bool(int(fact.text) == flow(move, before, self.capacities))
            case "figure":  # in a remark that is only loosely understood
                room = map(sub, self.capacities, levels)
                return int(fact.text) in (*self.capacities, *levels, *room, flow(move, before, self.capacities))
            case "level":
                return any(levels[jug] == int(fact.text) for jug in named or move.jugs)
        return True


def _wording(phrase: Node) -> list[tuple[str, str]]:
    return [(part.label, part.text if part.label == "vague" else "") for part in phrase.children]


def _only(candidates: list[int]) -> int:
    if len(candidates) == 1:
        return candidates[0]
    raise jugs.which_of(candidates) if candidates else _no_source()


def _no_it() -> Unclear:
    return Unclear("I cannot tell which jug “it” is. Name it by its letter.")


def _no_source() -> Unclear:
    return Unclear("I cannot tell which jug that water is in. Name jugs, not amounts, as in `pour A B` or `empty A`.")
