"""Reading typed text, the readings of a statement included: `python -m benchmarks.reading`."""

from contextlib import suppress
from random import Random
from statistics import median

from benchmarks.measuring import timed
from puzzles import notation
from puzzles.reading import lists, moves, offers, statements, stories
from puzzles.refusal import Refusal
from puzzles.search import feasibility

SIZES = 1000, 2000, 4000
REPEATED = [
    *["fill A, ", "a ", "1,", ",", "(", "jug ", "A->", "1.", "f ", "- ", "to ", "`", " ", "a\n", "get 1\n", "3 5 4|"],
    *["1l ", "1升", "啊", "A倒满", "ﷺ", "fill A, it is 3 "],
]
# As many ways to read it as a few words can give.
TANGLED = (
    "a full 24 litre jug, 13, 11 and 5 litre jugs, 7 litres, 9 litres, 2 litres, share, get 8 each in the red jug "
)
ORDINARY = [
    "I have a 3-gallon jug and a 5-gallon jug. How do I measure 4 gallons?",
    "Two cooks have a pot with 12 pints of stock, and empty pans of 7 and 5 pints. How can each take 6 pints home?",
]


def seconds(reader, text):
    notation.read.cache_clear()

    def read():
        with suppress(Refusal):
            reader(text)

    return timed(read)


def hostile(rng):
    readers = {
        "moves": (moves.parse, "fill A, ", moves.GRAMMAR),
        "a puzzle": (statements.meaning_of, TANGLED, stories.GRAMMAR),
        "a list": (lists.entries, "", stories.GRAMMAR),
        "titles": (lists.entries, f"{TANGLED[2:]}\n" * 5 + "3 5 4\n3 5 2\n", stories.GRAMMAR),
    }
    for name, (reader, opening, grammar) in readers.items():
        texts = [[(opening + unit * size)[:size] for unit in REPEATED] for size in SIZES]
        worst = [max(min(seconds(reader, text) for _ in range(5)) for text in sized) for sized in texts]
        words = sorted(grammar.words) + list(map(str, range(40)))
        jumbles = [seconds(reader, (opening + " ".join(rng.choices(words, k=1500)))[:4000]) for _ in range(50)]
        print(
            f"{name:8} worst repetition of {SIZES} characters:",
            *(f"{one * 1e3:.1f}" for one in worst),
            f"ms; 4000 of its own words, jumbled anew: median {median(jumbles) * 1e3:.1f} ms",
        )


def ordinary():
    def answer(text):
        meaning = statements.meaning_of(text)
        if isinstance(meaning, statements.Question):
            offers.choose(meaning, feasibility.CHAT_WORK_LIMIT)

    for text in ORDINARY:
        print(
            f"{median(seconds(answer, text) for _ in range(20)) * 1e3:5.1f} ms to read, or check what to offer: {text}"
        )


if __name__ == "__main__":
    hostile(Random())
    ordinary()
