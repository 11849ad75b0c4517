import re
from random import Random

from puzzles.reading import parser
from puzzles.reading.parser import Grammar, Token


def parse(grammar, text, rule="START"):
    return grammar.parse(rule, [Token(word, word) for word in text.split()])


def outline(node):
    return [(child.label, child.text, *outline(child)) for child in node.children]


def test_labelled_parts_make_a_tree():
    grammar = Grammar('START = {verb:go place:(name:NAME [far:away]) [","]}  # comment\nNAME = home | north')
    assert outline(parse(grammar, "go home , go north away")) == [
        ("verb", "go"),
        ("place", "home", ("name", "home")),
        ("verb", "go"),
        ("place", "north", ("name", "north"), ("far", "away")),
    ]
    assert parse(grammar, "go") is parse(grammar, "go comment") is None


def test_a_language_extends_shared_rules_and_keeps_its_own_to_itself():
    grammar = Grammar("START = VERB it", "VERB += FILL\nFILL = fill", "VERB += FILL FILL\nFILL = 装满")
    assert parse(grammar, "fill it")
    assert parse(grammar, "装 满 装 满 it")
    assert parse(grammar, "装 满 it") is parse(grammar, "fill fill it") is None


def random_rule(rng, depth):
    """A rule, and the regular expression that means the same. It takes at least one word."""
    if not depth:
        return (word := rng.choice("abc")), word
    (one, first), (other, second) = random_rule(rng, depth - 1), random_rule(rng, depth - 1)
    return rng.choice(
        [
            (f"({one} | {other})", f"(?:{first}|{second})"),
            (f"({one} {other})", f"(?:{first}{second})"),
            (f"([{one}] {other})", f"(?:{first}?{second})"),
            (f"({one} {{{other}}})", f"(?:{first}{second}*)"),
        ]
    )


def test_it_accepts_and_prefers_what_a_backtracking_matcher_does():
    rng, accepted = Random(1), 0
    for _ in range(150):
        (one, first), (other, second) = random_rule(rng, 3), random_rule(rng, 2)
        grammar = Grammar(f"START = {one} rest:{other}")
        for _ in range(40):
            text = "".join(rng.choices("abc", k=rng.randint(2, 6)))
            ours = grammar.parse("START", [Token(word, str(at)) for at, word in enumerate(text)])
            theirs = re.fullmatch(f"{first}({second})", text)
            assert (ours and ours.numbers("rest")) == (theirs and [theirs.start(1)])
            accepted += bool(ours)
    assert accepted > 200


def test_the_readings_of_an_ambiguous_text_do_not_multiply(monkeypatch):
    widths, advance = [], parser.advance
    monkeypatch.setattr(parser, "advance", lambda alive, word: widths.append(len(alive)) or advance(alive, word))
    assert parse(Grammar("START = {a | a a | {a} a} b"), "a " * 2000) is None
    assert len(widths) == 2001
    assert max(widths) < 10
