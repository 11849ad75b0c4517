"""Finds the facts in a puzzle that is told in words, and whether they account for all of its words."""

import re
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import groupby, islice, pairwise, product, zip_longest
from operator import attrgetter

from puzzles import notation
from puzzles.reading import tokens
from puzzles.reading.languages.english.words import with_large_numbers_in_digits
from puzzles.reading.parser import KINDS, UNKNOWN, Node
from puzzles.refusal import Refusal
from puzzles.rules import LETTERS

GRAMMAR = tokens.grammar_for("PUZZLES")
# Numbers with a sign or a separator, which the grammar would take for punctuation
_SIGNED = r"(?<![\w)])[-−.][0-9]+"  # `-3` or `.5`
_DECIMAL = r"(?<![0-9])[0-9]{1,9}\.[0-9]+"  # `2.5`
_IN_THOUSANDS = r"(?<![0-9])[0-9]{1,3}(?:,[0-9]{3}|[ ']0[0-9]{2})(?![0-9])"  # `1,500` or `1 000`
_ODD_NUMBER = re.compile(f"{_SIGNED}|{_DECIMAL}|{_IN_THOUSANDS}")
_LATEX = str.maketrans("$\\", "  ")
# No puzzle needs more than these. The rest is left unread, which bounds the work, and the player is then asked.
_MOST_WORDS = 250
_MOST_OF_A_KIND = 12


@lru_cache(maxsize=256)
def unit_named(word: str) -> str | None:
    """Return the unit that a word names, such as `litre` for "L" or "升", or None if it names none."""
    tree = GRAMMAR.parse("ONE_UNIT", tokens.known(word, GRAMMAR))
    return tree.children[0].children[0].label if tree else None


def ends_in_jugs(text: str) -> bool:
    """Return whether a text's last word means vessels, as in "3 and 5 litre jugs", and not the format `jugs`."""
    return bool(GRAMMAR.parse("ENDS_IN_JUGS", list(tokens.scan(text[-40:], GRAMMAR))))


def _has_water(fact: Node) -> bool:
    return bool(fact.get("full") or fact.get("level"))


def _may_be_about_earlier_jugs(earlier: list[Node], fact: Node) -> bool:
    """Return whether a fact that reads as more jugs could be about the earlier jugs instead.

    Sizes after a list could be its water, or another exercise. In "a jug and a jug full of milk", both could be full.
    """
    counts = [len(earlier_fact.all("size")) for earlier_fact in earlier]
    sizes = fact.all("size")
    follows_a_list = max(counts, default=0) > 1 and not _has_water(fact)
    is_a_second_list = sum(counts) > 1 and len(sizes) > 1
    ends_in_full = any(full.start > size.start for full, size in product(fact.all("full"), sizes))
    return follows_a_list or is_a_second_list or (ends_in_full and bool(earlier) and not _has_water(earlier[-1]))


class Story:
    """A puzzle told in words, parsed into facts that can be looked up by their labels.

    `languages/shared.py` says what each label means.
    """

    def __init__(self, text: str) -> None:
        text = with_large_numbers_in_digits(text)
        self._odd_number = _ODD_NUMBER.search(text)
        plain = " ".join(_ODD_NUMBER.sub(" ? ", text).translate(_LATEX).split())
        self.words = list(islice(tokens.scan(plain, GRAMMAR), _MOST_WORDS))
        self._labelled: dict[str, list[Node]] = defaultdict(list)
        self._measures: list[tuple[Node, str]] = []  # each number that has a unit, with that unit
        self._index(GRAMMAR.parse("TEXT", self.words) or Node("TEXT"))
        self.units = Counter(unit for _, unit in self._measures)
        self._set_aside_rarer_units()
        self.tells_several_puzzles = self._tells_several_puzzles()
        self.is_understood = self._is_understood()
        if not self.is_understood and not self.wants_it_in_every_jug:
            self._doubt_jugs_the_size_of_the_goal()
        self.jug_counts = self._jug_counts()
        self.goal_places = self._goal_places()
        self.place_of_odd_name = self._place_of_odd_name()

    def _index(self, node: Node) -> None:
        """Record every part under a node by its label, and each number that a unit follows."""
        for part, following in zip_longest(node.children, node.children[1:]):
            self._labelled[part.label].append(part)
            if following and following.label == "unit":
                self._measures.append((part, following.children[0].label))
            if part.children and part.label not in ("rule", "thrift"):
                self._index(part)

    def _set_aside_rarer_units(self) -> None:
        """Ignore the numbers that are not in the commonest unit, as in "a 7 catty jug (1 catty is 500 grams)"."""
        for number, unit in self._measures:
            if self.units[unit] < max(self.units.values()):
                number.label = "aside"

    def _doubt_jugs_the_size_of_the_goal(self) -> None:
        """Stop counting on a jug that is the size of the goal, as in "he has no 6 pint jug, and needs 6 pints"."""
        wanted = self.numbers("amount") + self.numbers("share")
        for size in self.all("size"):
            if int(size.text) in wanted:
                size.label = "measure"
                self._labelled["measure"].append(size)

    def _jug_counts(self) -> list[int]:
        """Return each number that says how many jugs there are, as in "two jugs of 3 and 5 litres"."""
        lists = [fact for fact in self.all("jugs") if len(fact.all("size")) > 1]
        return self.numbers("count") + [count for fact in lists for count in fact.numbers("copies")]

    def _goal_places(self) -> list[tuple[Node, int]]:
        """Return each jug that the goal names, with the amount wanted in it."""
        places = (place for wish in self.all("wanted") for place in product(wish.all("jug"), wish.numbers("amount")))
        return list(islice(places, _MOST_OF_A_KIND))

    def _place_of_odd_name(self) -> int:
        """Return where the "red" of a goal "in the red jug" first comes among the words, or else their end."""
        texts = [word.text for word in self.words]
        names = self.all("named")
        return texts.index(names[0].text) if names else len(texts)

    def all(self, label: str) -> list[Node]:
        """Return the parts that have this label, at any depth, in the order of the text."""
        return [part for part in self._labelled[label][:_MOST_OF_A_KIND] if part.label == label]

    def says(self, *labels: str) -> bool:
        """Return whether any part has one of these labels."""
        return any(self._labelled[label] for label in labels)

    def numbers(self, label: str) -> list[int]:
        """Return the number of each part that has this label."""
        return [int(part.text) for part in self.all(label)]

    @property
    def has_jugs(self) -> bool:
        return len(self.all("size")) + len(self.all("copies")) > 1

    @property
    def has_goal(self) -> bool:
        return self.says("goal", "divide")

    @property
    def is_plainly_a_puzzle(self) -> bool:
        """Return whether the words show at least three signs of a puzzle. Song titles have numbers too."""
        knows_every_word = not any(word.symbol == UNKNOWN and word.text.isalpha() for word in self.words)
        signs = [self.has_jugs, self.has_goal, knows_every_word, bool(self.units), self.units.total() > 2]
        return signs.count(True) >= 3

    @property
    def wants_it_in_every_jug(self) -> bool:
        """Return whether the goal's amount is for each jug, as opposed to "in two jugs" or "into two parts"."""
        return any(part.text != "2" for part in self.all("each")) or (
            self.says("share") and not self.says("parts", "divide", "full", "supply", "level")
        )

    def _tells_several_puzzles(self) -> bool:
        """Return whether the words give jugs and a goal, and then other jugs and another goal."""
        facts = sorted([*self.all("jugs"), *self.all("goal")], key=attrgetter("start"))
        turns = [list(turn) for _, turn in groupby(facts, key=attrgetter("label"))]
        sizes = [{size for fact in turn for size in fact.numbers("size")} for turn in turns]
        jug_sets = [jugs for jugs in sizes if len(jugs) > 1]
        return len(turns) > 3 and any(first - second and second - first for first, second in pairwise(jug_sets))

    @property
    def sets_a_rule(self) -> bool:
        """Return whether the words seem to give a goal, a start or a rule, as "Totals" and "Start full" do."""
        if self.has_goal or self.says("closed", "named", "narrow", "tank", "one_way", "thrift", "limit", "rule"):
            return True
        return bool(GRAMMAR.parse("LIKE_A_RULE", self.words))

    def _is_understood(self) -> bool:
        """Return whether every word is accounted for, so that the puzzle can be taken without asking."""
        filled_again = [fact for fact in self.all("jugs") if fact.get("again") and _has_water(fact)]
        states = self.all("state") + filled_again
        # After the goal, "the big jug is full" may be part of the goal.
        has_late_state = any(goal.start < state.start for goal, state in product(self.all("goal"), states))
        is_cut_short = len(self.words) == _MOST_WORDS or max(map(len, self._labelled.values())) > _MOST_OF_A_KIND
        if has_late_state or is_cut_short or self.says("doubt", "named") or self.objection():
            return False
        return self._tells_jugs_plainly()

    def _tells_jugs_plainly(self) -> bool:
        """Return whether jugs are named in order (A, then B), and come again only to be filled or all listed."""
        seen: list[int] = []
        facts = self.all("jugs")
        for place, fact in enumerate(facts):
            sizes = fact.numbers("size")
            if not fact.get("again") and _may_be_about_earlier_jugs(facts[:place], fact):
                return False
            if name := fact.get("name") or fact.get("position"):
                jug = len(seen)
                is_plain = name.text.upper() in (str(jug + 1), LETTERS[jug : jug + 1], "XY"[jug : jug + 1])
            elif fact.get("again"):
                is_plain = _has_water(fact) or (len(sizes) > 1 and set(sizes) >= set(seen))
            else:
                is_plain = set(sizes).isdisjoint(seen)
            if not is_plain or (len(sizes) > 1 and _has_water(fact)):
                return False
            seen += sizes
        return True

    def objection(self) -> Refusal | None:
        """Return a refusal if the words ask for something that no puzzle here can have, such as a limit on moves."""
        if self.says("thrift"):
            return Refusal("This game has no rule of using the least water: it counts only moves.")
        if self.says("limit"):
            return Refusal("This game sets no limit on moves.")
        for rule in self.all("rule"):
            words = [word.text if word.symbol in KINDS else word.symbol for word in self.words[rule.start : rule.end]]
            gap = " " if words[0].isascii() else ""
            return Refusal("This game has no rule like `{words}`.", words=gap.join(words))
        if self._odd_number:
            return notation.not_a_whole_number(self._odd_number[0])
        if len(self.units) > 1:
            return notation.mixed_units()
        return None
