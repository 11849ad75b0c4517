"""The command line and the pure library: `python -m benchmarks.solve [JUDGE]`.

JUDGE is a compiled solution of the Jugs judge problem, to compare with on 10,000 cases.
"""

import os
import subprocess
import sys
import tempfile
import time
from math import gcd
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.measuring import milliseconds, timed
from puzzles import bank, notation
from puzzles.attempt import IDEA_HINT, SUM_HINT, Attempt
from puzzles.bank.tiers import TIERS
from puzzles.search import feasibility
from puzzles.search.table import Table
from puzzles.teaching import hints
from puzzles.teaching.explanation import explain

POURFECT = str(Path(sys.executable).with_name("pourfect"))
AT_THE_LIMIT = [
    "999979,999983 to total 123455",
    "641,643,647 to 1,2,0",
    "54,56,57,59 to 27,28,29,0",
    "8,8,8,9,10,10 to 4,4,4,5,5,0",
]


def whole_process(command, stdin=""):
    """Seconds, peak megabytes and output, which goes to a file."""
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as output:
        source.write(stdin)
        source.seek(0)
        began = time.perf_counter()
        process = subprocess.Popen(command, stdin=source, stdout=output, stderr=subprocess.STDOUT)
        usage = os.wait4(process.pid, 0)[2]
        seconds = time.perf_counter() - began
        output.seek(0)
        return seconds, usage.ru_maxrss >> 10, output.read()


def command_line():
    for arguments in (
        ["--help"],
        ["solve", "3 5 4"],
        ["solve", "3,3,3,5 to 4"],
        ["solve", "600,601,602 to 1"],
        ["solve", "9999,9998,9997 to 1"],
    ):
        print(f"{' '.join(arguments):40} {median(whole_process([POURFECT, *arguments])[0] for _ in range(7)):.3f} s")
    for text in AT_THE_LIMIT:
        seconds, megabytes, output = whole_process([POURFECT, "solve", "--format", "pots", text])
        work = feasibility.work(notation.read(text))
        print(f"{text:40} {seconds:.2f} s {megabytes:5} MB  work {work:,}  par {output.split()[0]}")


def explaining(rng):
    """Whole processes, the best of three."""
    issued = "".join(f"{entry.shape}\n" for entry in rng.sample(bank.entries(), 200))
    cases = ["3 5 4", "3,5,9 to total 16", "999979,999983 to 123455", "61,63,64 to 30,31,0", *AT_THE_LIMIT]
    for name, stdin in {**{text: text for text in cases}, "200 issued puzzles": issued}.items():
        command = [POURFECT, "solve", "--format", "json"]
        runs = [[whole_process(command + flag, stdin)[0] for flag in ([], ["--explain"])] for _ in range(3)]
        plain, explained = map(min, zip(*runs, strict=True))
        print(f"{name:40} {plain:.2f} s, with --explain {explained:.2f} s: {explained / plain:.2f}x")


def teaching(rng):
    for tier in TIERS:
        tables = [Table(entry.shuffled(rng)) for entry in rng.sample(bank.of_tier(tier), 500)]
        print(f"explaining one {tier:6} puzzle: {milliseconds([timed(explain, table) for table in tables])}")
        drawn = []
        for table in tables:
            attempt = Attempt.replay(table.puzzle, [IDEA_HINT, SUM_HINT, str(explain(table).line[0])])
            drawn.append(timed(hints.told, attempt.asked, table))
        print(f"  its hints, after a move:    {milliseconds(drawn)}")


def judge_batch(rng, judge):
    cases = []
    while len(cases) < 10_000:
        a, b = sorted((rng.randint(1, 1000), rng.randint(1, 1000)))
        if gcd(a, b) == 1:
            cases.append(f"{a} {b} {rng.randint(1, b)}\n")
    ours, _, output = whole_process([POURFECT, "solve", "--format", "jugs"], "".join(cases))
    print(f"10,000 cases in jugs format: {ours:.2f} s")
    if judge:
        theirs, _, expected = whole_process([judge], "".join(cases))
        lengths = [[answer.count("\n") for answer in text.split("success")] for text in (output, expected)]
        assert lengths[0] == lengths[1]
        print(f"the judge's solution: {theirs:.2f} s, so {theirs / ours:.1f}x, with answers of the same lengths")


def library(rng):
    met = {entry.shape: 0 for entry in rng.sample(bank.entries(), 2000)}
    for tier in TIERS:
        issue = lambda pool=bank.of_tier(tier): Table(bank.draw(rng, [pool], met, ()).shuffled(rng))  # noqa: B008, E731
        print(f"issuing one {tier:6} puzzle with its table: {milliseconds([timed(issue) for _ in range(1000)])}")
    table = Table(notation.read("150,151,152 to 75"))
    times = [timed(lambda: table.onward((150, rng.randint(0, 151), rng.randint(0, 152)))) for _ in range(5000)]
    print(f"a hint on a cached table: {median(times) * 1e6:.1f} µs")


if __name__ == "__main__":
    command_line()
    explaining(Random())
    teaching(Random())
    judge_batch(Random(), sys.argv[1] if len(sys.argv) > 1 else None)
    library(Random())
