"""What the words of a statement say about a puzzle, and which of them are not accounted for."""

import re
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import groupby, islice, pairwise, product
from operator import attrgetter

from puzzles.reading import tokens
from puzzles.reading.languages.english.words import with_large_numbers_in_digits
from puzzles.reading.parser import KINDS, UNKNOWN, Node
from puzzles.refusal import Refusal
from puzzles.rules import LETTERS

GRAMMAR = tokens.grammar_for("PUZZLES")
# A sign, a decimal point or a separator of thousands, which the grammar would take for punctuation.
_ODD_NUMBER = re.compile(
    r"(?<![\w)])[-−.][0-9]+|(?<![0-9])[0-9]{1,9}\.[0-9]+|(?<![0-9])[0-9]{1,3}(?:,[0-9]{3}|[ ']0[0-9]{2})(?![0-9])"
)
_MARKUP = str.maketrans("$\\", "  ")
# No puzzle needs more. What lies beyond is left unread, which bounds the work, and so is never taken for granted.
_MOST_WORDS, _MOST_OF_A_KIND = 250, 12


@lru_cache(maxsize=256)
def unit_named(word: str) -> str | None:
    found = GRAMMAR.parse("ONE_UNIT", tokens.known(word, GRAMMAR))
    return found.children[0].children[0].label if found else None


def ends_in_jugs(text: str) -> bool:
    """Whether a last word "jugs" means vessels, as in "get 4 with 3 and 5 litre jugs", and not the format."""
    return bool(GRAMMAR.parse("ENDS_IN_JUGS", list(tokens.scan(text[-40:], GRAMMAR))))


def _has_water(fact: Node) -> bool:
    return bool(fact.get("full") or fact.get("level"))


def _may_add_to(earlier: list[Node], fact: Node) -> bool:
    """Whether what reads as more jugs could be about the earlier ones instead.

    Sizes after a list could be its water, or another exercise. In "a jug and a jug full of milk", both could be full.
    """
    counts, sizes = [len(it.all("size")) for it in earlier], fact.all("size")
    more_sizes = (max(counts, default=0) > 1 and not _has_water(fact)) or (sum(counts) > 1 and len(sizes) > 1)
    ends_in_full = any(full.start > size.start for full, size in product(fact.all("full"), sizes))
    return more_sizes or (ends_in_full and bool(earlier) and not _has_water(earlier[-1]))


class Story:
    def __init__(self, text: str) -> None:
        text = with_large_numbers_in_digits(text)
        self._odd = _ODD_NUMBER.search(text)
        plain = " ".join(_ODD_NUMBER.sub(" ? ", text).translate(_MARKUP).split())
        self.words = list(islice(tokens.scan(plain, GRAMMAR), _MOST_WORDS))
        self._labelled: dict[str, list[Node]] = defaultdict(list)
        self._measures: list[tuple[Node, str]] = []
        self._index(GRAMMAR.parse("TEXT", self.words) or Node("TEXT"))
        self.units = Counter(unit for _, unit in self._measures)
        for number, unit in self._measures:
            if self.units[unit] < max(self.units.values()):
                number.label = "aside"  # as in "a 7 catty jug (1 catty is 500 grams)"
        self.tells_several_puzzles = self._tells_several_puzzles()
        self.is_understood = self._is_understood()
        wanted = [] if self.wants_it_in_every_jug else self.numbers("amount") + self.numbers("share")
        for size in self.all("size"):
            if not self.is_understood and int(size.text) in wanted:
                size.label = "measure"  # as in "he has no 6 pint jug, and needs 6 pints"
                self._labelled["measure"].append(size)
        lists = [fact for fact in self.all("jugs") if len(fact.all("size")) > 1]
        self.counts = self.numbers("count") + [count for fact in lists for count in fact.numbers("copies")]
        places = (place for it in self.all("wanted") for place in product(it.all("jug"), it.numbers("amount")))
        self.places = list(islice(places, _MOST_OF_A_KIND))  # each jug that the goal names, with its amount
        texts = [word.text for word in self.words]
        self.first_named = next((texts.index(name.text) for name in self.all("named")), len(texts))

    def _index(self, node: Node) -> None:
        for part, following in pairwise([*node.children, node]):
            self._labelled[part.label].append(part)
            if following.label == "unit" and following is not node:
                self._measures.append((part, following.children[0].label))
            if part.children and part.label not in ("rule", "thrift"):
                self._index(part)

    def all(self, label: str) -> list[Node]:
        """The parts with this label, at any depth, in the order told."""
        return [part for part in self._labelled[label][:_MOST_OF_A_KIND] if part.label == label]

    def says(self, *labels: str) -> bool:
        return any(self._labelled[label] for label in labels)

    def numbers(self, label: str) -> list[int]:
        return [int(part.text) for part in self.all(label)]

    @property
    def has_jugs(self) -> bool:
        return len(self.all("size")) + len(self.all("copies")) > 1

    @property
    def has_goal(self) -> bool:
        return self.says("goal", "divide")

    @property
    def is_plainly_a_puzzle(self) -> bool:
        """Song titles have numbers too, so it takes three signs of a puzzle."""
        familiar = not any(word.symbol == UNKNOWN and word.text.isalpha() for word in self.words)
        return self.has_jugs + self.has_goal + familiar + bool(self.units) + (self.units.total() > 2) > 2

    @property
    def wants_it_in_every_jug(self) -> bool:
        """Return whether the goal's amount is for each jug, as opposed to "in two jugs" or "into two parts"."""
        return any(part.text != "2" for part in self.all("each")) or (
            self.says("share") and not self.says("parts", "divide", "full", "supply", "level")
        )

    def _tells_several_puzzles(self) -> bool:
        """Return whether jugs and goals take turns, with other jugs each time."""
        facts = sorted([*self.all("jugs"), *self.all("goal")], key=attrgetter("start"))
        turns = [list(turn) for _, turn in groupby(facts, key=attrgetter("label"))]
        sizes = [{size for fact in turn for size in fact.numbers("size")} for turn in turns]
        jug_sets = [jugs for jugs in sizes if len(jugs) > 1]
        return len(turns) > 3 and any(one - other and other - one for one, other in pairwise(jug_sets))

    @property
    def sets_a_rule(self) -> bool:
        known = self.says("closed", "named", "narrow", "tank", "one_way", "thrift", "limit", "rule")
        return known or self.has_goal or bool(GRAMMAR.parse("LIKE_A_RULE", self.words))

    def _is_understood(self) -> bool:
        """Whether every word is accounted for."""
        # After the goal, "the big jug is full" may be part of it.
        states = [*self.all("state"), *(fact for fact in self.all("jugs") if fact.get("again") and _has_water(fact))]
        late = any(goal.start < state.start for goal, state in product(self.all("goal"), states))
        unread = len(self.words) == _MOST_WORDS or max(map(len, self._labelled.values())) > _MOST_OF_A_KIND
        return not (late or unread or self.says("doubt", "named") or self.objection()) and self._tells_jugs_plainly()

    def _tells_jugs_plainly(self) -> bool:
        """Whether jugs are named in order (A, then B), and are told again only to fill one or to list them all."""
        seen: list[int] = []
        facts = self.all("jugs")
        for place, fact in enumerate(facts):
            sizes, at = fact.numbers("size"), len(seen)
            if not fact.get("again") and _may_add_to(facts[:place], fact):
                return False
            if name := fact.get("name") or fact.get("position"):
                plain = name.text.upper() in (str(at + 1), LETTERS[at : at + 1], "XY"[at : at + 1])
            elif fact.get("again"):
                plain = _has_water(fact) or (len(sizes) > 1 and set(sizes) >= set(seen))
            else:
                plain = set(sizes).isdisjoint(seen)
            if not plain or (len(sizes) > 1 and _has_water(fact)):
                return False
            seen += sizes
        return True

    def objection(self) -> Refusal | None:
        """What the words ask for that no puzzle can have."""
        if self.says("thrift"):
            return Refusal("This game has no rule of using the least water: it counts only moves.")
        if self.says("limit"):
            return Refusal("This game sets no limit on moves.")
        for rule in self.all("rule"):
            words = [word.text if word.symbol in KINDS else word.symbol for word in self.words[rule.start : rule.end]]
            return Refusal("This game has no rule like `{words}`.", words=(" " * words[0].isascii()).join(words))
        if self._odd:
            return Refusal(
                "`{word}` is not a whole number of litres. A puzzle looks like `3,5 to 4`.", word=self._odd[0][:20]
            )
        if len(self.units) > 1:
            return Refusal("That mixes different units. Give all the amounts in the same one.")
        return None
