"""The slow, obvious rules and search, sharing no logic with the product."""

from collections import deque
from dataclasses import replace
from functools import cache, partial

from puzzles.rules import InAnyJug, InTotal, PerJug, Puzzle


def neighbours(puzzle, state):
    """{move as text: levels after} for each move that changes something."""
    capacities, found = puzzle.capacities, {}
    for i, name in enumerate("ABCDEF"[: len(state)]):
        if i == puzzle.tank:
            continue
        if not puzzle.closed:
            if puzzle.tap is None or puzzle.tap == i:
                found[f"fill {name}"] = (*state[:i], capacities[i], *state[i + 1 :])
            found[f"empty {name}"] = (*state[:i], 0, *state[i + 1 :])
        for j, other in enumerate("ABCDEF"[: len(state)]):
            if i != j and (not puzzle.one_way or j - i in (1, 1 - len(state))):
                after = list(state)
                after[j] = min(capacities[j], state[i] + state[j])
                after[i] = state[i] + state[j] - after[j]
                found[f"pour {name} {other}"] = tuple(after)
    return {move: after for move, after in found.items() if after != state}


def is_goal(puzzle, state):
    goal = puzzle.goal
    if isinstance(goal, InAnyJug):
        return goal.amount in state
    if isinstance(goal, InTotal):
        return sum(state) == goal.amount
    return all(wanted in (None, level) for wanted, level in zip(goal.wanted, state, strict=True))


def lines_from(puzzle, start):
    """Yields each reachable position with a shortest line to it, nearest first."""
    lines, queue = {start: []}, deque([start])
    while queue:
        state = queue.popleft()
        yield state, lines[state]
        for move, after in neighbours(puzzle, state).items():
            if after not in lines:
                lines[after] = [*lines[state], move]
                queue.append(after)


def solve(puzzle, start=None):
    return next((line for state, line in lines_from(puzzle, start or puzzle.start) if is_goal(puzzle, state)), None)


def solve_wasting(puzzle, start, wasted):
    """A line to the goal that is so many moves longer than the shortest, or the next longer one that there is."""
    least, lines, options = len(solve(puzzle, start)) + wasted, {start: []}, cache(partial(neighbours, puzzle))
    while lines:
        for state, line in lines.items():
            if len(line) >= least and is_goal(puzzle, state):
                return line
        unsolved = [(state, line) for state, line in lines.items() if not is_goal(puzzle, state)]
        lines = {after: [*line, move] for state, line in unsolved for move, after in options(state).items()}
    return None


def replay(puzzle, moves):
    state = puzzle.start
    for move in moves:
        state = neighbours(puzzle, state)[str(move)]
    return state


def random_puzzle(rng):
    count = rng.randint(1, 6)
    scale = rng.choice([1, 1, 1, 3, 1000])
    sizes = [rng.randint(1, [12, 14, 8, 5, 3, 2][count - 1]) for _ in range(count)]
    closed = rng.random() < 0.4
    start = [rng.randint(0, size) * scale if closed or rng.random() < 0.3 else 0 for size in sizes]
    wanted = [rng.randint(0, size) * scale if rng.random() < 0.5 else None for size in sizes]
    goals = [InAnyJug(rng.randint(0, max(sizes) + 1) * scale), InTotal(rng.randint(0, sum(sizes) + 1) * scale)]
    if count > 1 and any(level is not None for level in wanted):
        goals += [PerJug(tuple(wanted))] * 2
    return Puzzle(tuple(size * scale for size in sizes), tuple(start), rng.choice(goals), closed)


def random_twisted(rng):
    """With one twist or several, as the notation allows them."""
    puzzle = random_puzzle(rng)
    count = len(puzzle.start)
    tank, tap = (rng.choice([None, rng.randrange(count)]) for _ in range(2))
    tap = None if puzzle.closed or tap == tank else tap
    return replace(puzzle, tap=tap, tank=tank, one_way=count > 2 and rng.random() < 0.5)


def quickest_ways(puzzle, start, wanted):
    """A line to each of the nearest positions that have these levels, where None is any."""
    found = {}
    for state, line in lines_from(puzzle, start):
        if any(len(line) > len(other) for other in found.values()):
            break
        if all(level in (None, held) for level, held in zip(wanted, state, strict=True)):
            found[state] = line
    return found
