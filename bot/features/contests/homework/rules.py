"""These rules set homework, and say how it differs from a challenge."""

from collections.abc import Iterator, Sequence

from bot.features.contests import rules, sending, store
from bot.features.contests.sending import SentMode
from bot.features.contests.store import Contest, Task
from bot.game import days
from bot.game.engine.rulebook import Context, Guard
from bot.times import Deadline
from puzzles.refusal import Refusal
from puzzles.rules import Puzzle

LONGEST_SECONDS = 365 * days.DAY
LATE_SECONDS = 14 * days.DAY  # for how long late work is taken


class Homework(SentMode):
    name = "homework"
    has_places = False
    in_stats = False

    def guards_of(self, ctx: Context, contest: Contest, in_public: bool, near: Puzzle | None) -> Iterator[Guard]:
        """Yield a guard for every puzzle, even against a pupil who has finished, who could pass a solution on.

        A pupil who has begun is refused even a lesson's puzzle, or giving it up would show its solution. The setter is
        refused only an answer that pupils could read.
        """
        is_the_setter = rules.chose(ctx, contest)
        if is_the_setter and not in_public:
            return
        if is_the_setter:
            reason = Refusal("That is your homework, and pupils could read my answer. `/solve` answers only you.")
        else:
            reason = Refusal("That puzzle is homework, so it is off limits until the homework closes.")
        is_a_pupil = not is_the_setter and rules.has_taken(ctx, contest)
        in_charge = sending.is_in_charge(ctx, contest)
        for shape in store.shapes(ctx.sql, contest, 0, near):
            yield Guard(
                shape,
                reason,
                copies_only=True,
                for_others=not is_a_pupil,
                asker_sees_moves=in_charge,
                set_by_asker=is_the_setter,
            )

    def progressed(self, ctx: Context, contest: Contest, finished_all: bool) -> None:
        """Store the pupil's username, and have the card redrawn once they have finished, since it counts only those."""
        store.set_username(ctx.sql, contest, ctx.asker.player_id, ctx.asker.username)
        if finished_all:
            rules.changed(ctx, contest)


HOMEWORK = Homework()


def set_homework(
    ctx: Context, title: str, tasks: Sequence[Task], due: Deadline = sending.USUAL_DEADLINE, language: str = "en"
) -> Contest:
    if not any(character.isprintable() for character in title.strip()):
        raise Refusal("Give the homework a title.")
    due_at = due.at(ctx.now)
    if not sending.SHORTEST_SECONDS <= round(due_at - ctx.now) <= LONGEST_SECONDS:
        raise Refusal("Homework can be due from 10 minutes to a year from now.")
    homework = rules.create(ctx, HOMEWORK, language, None, due_at + LATE_SECONDS)
    return sending.add(ctx, homework._replace(for_all=True, chosen=True, title=title.strip(), due_at=due_at), tasks)
