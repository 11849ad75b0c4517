import io
import re

import pytest
from PIL import Image

from bot.chat.text.language import languages
from bot.features.learn import messages, rules
from bot.game.loop import lifecycle
from bot.game.loop.dealer import Issued
from bot.store import files
from puzzles import notation
from puzzles.teaching.lessons import LESSONS, POSSIBLE_OR_NOT, THE_MAP
from puzzles.teaching.themes import Theme
from tests.support.drawing import drawn, height


async def test_a_lesson_is_an_animated_example_and_then_three_puzzles(sim, one):
    contents = await one.slash("learn")
    assert contents.private
    assert all(f"⬜⬜⬜ {name}" in contents for name in LESSONS)
    lesson = await one.press("Open a lesson…", on=contents, value="decoy")
    assert "5,7,13 to 3" in lesson
    assert "Sum: 3 = 2×5 − 7" in lesson
    assert Image.open(io.BytesIO(lesson.file)).n_frames > 4
    assert "Lesson · decoy · 1/3" in await one.press("Puzzle 1", on=lesson)
    assert "Your puzzles: 🏆⬜⬜" in await one.solve()
    await one.press("Next puzzle")
    await one.solve(wasted=1)
    await sim.restart()
    await one.press("Next puzzle")
    assert "Lesson done: 🏆✅🏆" in await one.solve()
    assert "Lesson: differences" in await one.press("Next lesson")
    assert "🏆✅🏆 decoy" in await one.say("!learn")
    assert "Lessons 1/14" in await one.slash("stats")


async def test_a_lesson_is_asked_for_by_its_name_in_either_language(one):
    for text in ("!learn Which way round", "!learn 选方向"):
        assert "Lesson: which way round" in await one.say(text)


async def test_every_lesson_puzzle_counts_towards_its_own_lesson(player):
    for name, lesson in LESSONS.items():
        for number in range(1, len(lesson.puzzles) + 1):
            marks = (await player.win(rules.start, name, number)).detail
            assert marks.lesson == lesson
            assert marks.puzzles.scores == [100] * number + [None] * (len(lesson.puzzles) - number)


async def test_a_puzzle_given_up_stays_to_do_and_a_worse_game_keeps_the_best(player):
    await player.do(rules.start, Theme.LADLE, 1)
    assert (await player.give_up()).detail.puzzles.next_unsolved() == 1
    await player.win(rules.start, Theme.LADLE, 1)
    assert (await player.win(rules.start, Theme.LADLE, 1, wasted=2)).detail.puzzles.scores[:2] == [100, None]


async def test_a_lesson_puzzle_that_is_open_elsewhere_is_resumed(player):
    first = await player.do(rules.start, Theme.DECOY, 2)
    assert (await player.at(channel_id=7).do(rules.start, Theme.DECOY, 2)).game.id == first.game.id


async def test_an_example_that_would_give_a_scored_game_away_is_withheld(one, issue_only):
    issue_only(LESSONS[Theme.LADLE].example)
    await one.slash("play", difficulty="easy")
    lesson = await one.slash("learn", theme="overflow")
    assert "hidden for now" in lesson
    assert not lesson.message.attachments
    assert "Sum" not in lesson
    assert "Fill" not in lesson


async def test_a_miss_and_a_review_lead_to_the_lesson_of_the_puzzles_theme(one):
    await one.win(puzzle="3,5 to 4", wasted=1)
    assert "billiard" in await one.press("Lesson: the map")
    assert "Lesson: the map" in (await one.press("Details", on=await one.slash("review"))).controls
    assert "Lesson: the map" not in (await one.win(puzzle="3,5 to 4")).controls


@pytest.mark.parametrize(
    ("theme", "puzzle", "now_in"), [("overflow", "5,11 to 4", "ladle"), ("stepping", "6,7 to 3", "the map")]
)
async def test_a_mark_from_a_lesson_that_was_merged_is_kept(player, theme, puzzle, now_in):
    await player.do(lifecycle.begin, rules.LESSON, Issued(notation.read(puzzle)), theme=theme)
    result = await player.solve()
    assert f"Lesson · {now_in}" in drawn(result).text
    assert result.detail.puzzles.scores.count(100) == 1


async def test_the_quiz_asks_then_gives_the_reason_then_the_puzzle_if_it_can_be_done(one):
    asked = await one.press("Start the quiz", on=await one.say("!learn possible or not"))
    assert "6,9 to total 12" in asked
    assert list(asked.controls) == ["Possible", "Impossible"]
    assert "gcd" not in asked
    answered = await one.press("Impossible", on=asked)
    assert "Not quite. It is possible. The gcd of 6 and 9 is 3" in answered
    await one.press("Play it", on=answered)
    assert "🏆⬜⬜" in await one.solve()
    answered = await one.press("Impossible", on=await one.press("Next question"))
    assert "Right. It is impossible. 4 divides every jug" in answered
    assert list(answered.controls) == ["Next question"]
    for _ in range(4):
        answered = await one.press("Possible", on=await one.press("Next question", on=answered))
    assert "6/6" in answered
    assert list(answered.controls) == ["Play it", "Next lesson"]


async def test_six_right_answers_are_tallied_and_finish_the_lesson_for_good(sim, one):
    asked = await one.press("Start the quiz", on=await one.say("!learn possible or not"))
    for number, answer in enumerate(["Possible", "Impossible", "Impossible", "Possible", "Impossible", "Possible"], 1):
        answered = await one.press(answer, on=asked)
        assert f"{number} of 6 right" in answered
        if number < 6:
            asked = await one.press("Next question", on=answered)
    assert "Lesson done: ✅✅✅✅✅✅" in answered
    await sim.restart()
    assert "✅✅✅✅✅✅ possible or not" in await one.slash("learn")
    assert "Lessons 1/14" in await one.slash("stats")


async def test_only_a_right_answer_earns_a_mark_and_it_counts_once(player, rival):
    await rival.do(rules.answer, POSSIBLE_OR_NOT, 3, False)
    for number, said_possible in [(1, True), (1, True), (2, True), (1, False)]:
        marks = await player.do(rules.answer, POSSIBLE_OR_NOT, number, said_possible)
    assert marks.right_answers == {"6,9 to total 12"}
    assert marks.to_do == list(marks.lesson.tasks[1:])


async def test_the_quiz_goes_on_from_the_first_question_without_a_mark(one):
    await one.press(
        "Possible", on=await one.press("Start the quiz", on=await one.slash("learn", theme=POSSIBLE_OR_NOT))
    )
    assert "2/6" in await one.press("Start the quiz", on=await one.slash("learn", theme=POSSIBLE_OR_NOT))


async def test_the_upgrade_keeps_the_quiz_finished_for_whoever_had_solved_its_puzzles(direct, player, rival):
    for number in (1, 2, 3):
        await player.win(rules.start, POSSIBLE_OR_NOT, number)
    await rival.win(rules.start, POSSIBLE_OR_NOT, 1)
    (backfill,) = re.findall(r"INSERT INTO right_answer[^;]*", "".join(files.migrations()))
    await player.do(lambda ctx: ctx.sql.execute(backfill).rowcount)
    assert not (await player.do(rules.marks, player.id))[POSSIBLE_OR_NOT].to_do
    assert not (await rival.do(rules.marks, rival.id))[POSSIBLE_OR_NOT].right_answers


@pytest.mark.parametrize("language", languages().values(), ids=languages())
async def test_every_lesson_takes_twelve_lines_at_most(player, language):
    for name in LESSONS:
        lesson = messages.lesson(*await player.do(rules.lesson, name), b"", language)
        assert height(lesson) <= 12, lesson.text


async def test_the_lesson_of_the_map_counts_its_two_ways_truly(player):
    lesson = LESSONS[THE_MAP]
    _marks, example = await player.do(rules.lesson, THE_MAP)
    assert f"blue way takes {len(lesson.other_way.split(', '))} moves" in lesson.text
    assert f"gold is shorter, at {len(example.solution.line)}" in lesson.text


async def test_the_lesson_of_the_map_shows_one_that_is_low_enough_for_a_phone(one):
    picture = Image.open(io.BytesIO((await one.say("!learn map")).file))
    assert picture.format == "PNG"
    assert picture.height < 0.6 * picture.width


async def test_the_quiz_can_be_asked_for_as_gcd(one):
    assert "Start the quiz" in (await one.say("!learn gcd")).controls
