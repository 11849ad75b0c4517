"""Whether the two amounts of a goal are made from the same water."""

FIRST, SECOND = "first", "second"


def shares_water(puzzle, line):
    """Return whether water from one filling of a jug ends up in both amounts of the goal."""
    levels = puzzle.start
    fillings = [{f"start {jug}"} if level else set() for jug, level in enumerate(levels)]
    for number, move in enumerate(line):
        levels = puzzle.after(levels, move)
        if move.target is not None:
            fillings[move.target] |= {number} if move.source is None else fillings[move.source]
        if move.source is not None and not levels[move.source]:
            fillings[move.source] = set()
    first, second = (fillings[jug] for jug, wanted in enumerate(puzzle.goal.wanted) if wanted)
    return bool(first & second)


def fewest_moves_apart(puzzle):
    """Return the fewest moves that make each amount from water of its own, or None if that cannot be done.

    The jugs must start empty. Each filling is meant for the first amount or the second, and the two never mix.
    """
    first, second = (jug for jug, wanted in enumerate(puzzle.goal.wanted) if wanted)
    layer = {(puzzle.start, (None,) * len(puzzle.start))}
    seen, moves = set(layer), 0
    while layer:
        if any(puzzle.goal.met(levels) and meant_for[first] != meant_for[second] for levels, meant_for in layer):
            return moves
        layer = {after for state in layer for after in _moves_without_mixing(puzzle, *state)} - seen
        seen |= layer
        moves += 1
    return None


def _moves_without_mixing(puzzle, levels, meant_for):
    for (source, target), after in puzzle.moves_from(levels):
        for amount in (FIRST, SECOND) if source is None else (meant_for[source],):
            if target is None or meant_for[target] in (None, amount):
                poured = [amount if jug == target else earlier for jug, earlier in enumerate(meant_for)]
                yield after, tuple(one if level else None for one, level in zip(poured, after, strict=True))
