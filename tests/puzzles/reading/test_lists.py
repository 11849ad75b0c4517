from random import Random

import pytest

from puzzles import notation
from puzzles.reading import puzzle_text
from puzzles.refusal import Refusal
from puzzles.rules import Puzzle
from tests.support import oracle

CLEAN = ["3,5 to 4", "8,5,3 from 8,0,0 to 4,4,0 closed", "4,9 to 2"]
LAYOUTS = [
    "{0}\n{1}\n{2}",
    "{0}|{1} | {2}",
    "\ufeff{0}\r\n\r\n{1}\r\n{2}\r\n",
    "1. {0}\n2. {1}\n3. {2}",
    "Homework, week 3 (due on Friday):\n\n1) {0}\n2) {1}\n3) {2}",
    "第三周作业\n1、{0}\n2、{1}\n3、{2}",
    "```text\n{0}\n{1}\n{2}\n```",
    "```{0}\n{1}\n{2}```",
    "**Class 7B**\n---\n- {0}\n* {1}\n• {2}",
    'puzzle\n"{0}"\n"{1}"\n""\n"{2}"',
    "no\tpuzzle\n1\t{0}\n2\t{1}\n3\t{2}",
    'no,puzzle\n1,"{0}"\n2,"{1}"\n3,"{2}"',
    "作业\n一、{0}\n二、{1}\n（三）{2}",
    "①{0}\n② {1}\n❸ {2}",
    "1️⃣ {0}\n2️⃣ {1}\n3️⃣ {2}",
    "[1] {0}\n[2] {1}\n[3] {2}",
    "Week 3\n1 {0}\n2  {1}\n3 {2}",
    "1 `{0}`\n2 `{1}`\n4 `{2}`",
    "1 {0}\n3 {1}\n4 {2}",
    "1 {0}\n1 {1}\n2 {2}",
    "No,Puzzle\n1,{0}\n2,{1}\n3,{2}",
    ',puzzle\n0,"{0}"\n1,"{1}"\n2,"{2}"',
    "1. {0}\n2 {1}\n3 {2}",
    "1\t{0}\n2\t{1}\n3\t{2}",
    "1, {0}\n2, {1}\n3, {2}",
    "**1** {0}\n**2** {1}\n**3** {2}",
    '1;"{0}"\n2;"{1}"\n3;"{2}"',
    "Water jug puzzles, due at the end of the week\n{0}\n{1}\n{2}",
    "| Puzzle |\n|---|\n| {0} |\n| {1} |\n| {2} |",
]
FLATTENED = [
    "1. {0} 2. {1} 3. {2}",
    "1. {0}. 2. {1}. 3. {2}.",
    "Week 3: 1) {0} 2) {1} 3) {2}",
    "``` (1) {0} (2) {1} (3) {2} ```",
    "- {0} - {1} - {2}",
    "①{0} ②{1} ③{2}",
    "1）{0} 2）{1} 3）{2}",
    "作业：⑴{0} ⑵{1} ⑶{2}",
    "一、{0} 二、{1} 三、{2}",
    "[1] {0} [2] {1} [3] {2}",
    "Homework • {0} • {1} • {2}",
    "{0} {1} {2}",
    "1 {0} | 2 {1} | 3 {2}",
]


def written(lines):
    return [notation.write(line.meaning) if isinstance(line.meaning, Puzzle) else "wrong" for line in lines]


def read(text):
    return written(puzzle_text.read(text))


@pytest.mark.parametrize("layout", LAYOUTS + FLATTENED)
def test_a_list_gives_the_same_puzzles_however_it_is_laid_out(layout):
    rng = Random(1)
    drawn = (oracle.random_twisted(rng) for _ in range(120))
    texts = [notation.write(puzzle) for puzzle in drawn if len(puzzle.start) > 1]
    for clean in [CLEAN, *map(list, zip(texts[::3], texts[1::3], texts[2::3], strict=False))]:
        text = layout.format(*clean)
        assert read(text) == clean, text
        assert written(puzzle_text.stream(text.splitlines())) == clean, text


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Week 1\n3,5 to 4\n\n4,9 to\n2 7 5", {2: "3,5 to 4", 4: "wrong", 5: "2,7 to 5"}),
        ("3,5 to\n4,9 to 6", {1: "wrong", 2: "4,9 to 6"}),
        ("3,5 to 4\nbanana", {1: "3,5 to 4", 2: "wrong"}),
        ("3,5 to 4 | 7 | 4,9 to 6", {1: "3,5 to 4", 2: "wrong", 3: "4,9 to 6"}),
        ("Today: 1. 3 5 2. 2. 4 9 3. 2 7 5", {1: "3,5 to 2", 2: "wrong", 3: "2,7 to 5"}),
        ("5. 3,5 to 4 6. 4,9 to 6", {1: "3,5 to 4", 2: "4,9 to 6"}),
        ("1. 3,5 to 4 3. 4,9 to 6", {1: "wrong"}),
        ("1 3,5 to 4\n4,9 to 6", {1: "1,3,5 to 4", 2: "4,9 to 6"}),
        ("1 3,5 to 4\n2,9 to 6", {1: "1,3,5 to 4", 2: "2,9 to 6"}),
        ("1 3,5 to 4\n2 banana\n3 4,9 to 6", {1: "3,5 to 4", 2: "wrong", 3: "4,9 to 6"}),
        ("1 3,5,4\n2 4,9,6", {1: "3,5 to 4", 2: "4,9 to 6"}),
        ("1 3 2\n2 5 3", {1: "1,3 to 2", 2: "2,5 to 3"}),
        ("1 Get 4 with 3 and 5 litre jugs\n2 Get 6 with 4 and 9 litre jugs", {1: "3,5 to 4", 2: "4,9 to 6"}),
        ("1 3 5 to 4\n2 4 9 to 6\n3 5,8 to 4", {1: "wrong", 2: "wrong", 3: "5,8 to 4"}),
        ("1 3,5 to 4\n2 4 9 6\n3 5,7 to 3", {1: "3,5 to 4", 2: "wrong", 3: "5,7 to 3"}),
        ("1 4L,9L to 6L\n2 5L,13L to 7L", {1: "4,9 to 6", 2: "5,13 to 7"}),
        ("3 5 4\n1 3 5 4\n2 4 9 6", {1: "3,5 to 4", 2: "1,3,5 to 4", 3: "2,4,9 to 6"}),
        ("3\t5 to 4\n4\t9 to 6", {1: "3,5 to 4", 2: "4,9 to 6"}),
        ("a,b,c,goal\n1,3,5,4\n2,4,9,6", {2: "1,3,5 to 4", 3: "2,4,9 to 6"}),
        ("a,b,goal\n1,3,5,4\n4,9,6", {2: "wrong", 3: "4,9 to 6"}),
        ("Jugs\tGoal\n3,5\t4,0\n3,5,7\t4", {2: "wrong", 3: "3,5,7 to 4"}),
        ("No,Puzzle\n3,5 to 4\n2. 3,5,7 to 4", {2: "wrong", 3: "3,5,7 to 4"}),
        ("7 4,11 to 6\n8 5,13 -> 9", {1: "4,11 to 6", 2: "5,13 to 9"}),
        ("7 4,11 to 6\n3 5,13 to 9", {1: "7,4,11 to 6", 2: "3,5,13 to 9"}),
        ("| 1 | 3,5 | 4 |\n| 2 | 4,9 | 6 |", {1: "3,5 to 4", 2: "4,9 to 6"}),
        ("No\tJug A\tJug B\tGoal\n1\t4\t11\t6\n2\t5\t13\t9", {2: "4,11 to 6", 3: "5,13 to 9"}),
        ("Jug A,Jug B,Goal\n3,5,4\n4,9,6", {2: "3,5 to 4", 3: "4,9 to 6"}),
        ("1 3, 5 to 4\n2 4, 9 to 6", {1: "3,5 to 4", 2: "4,9 to 6"}),
        ("1, 3, 5 to 4\n2, 4, 9 to 6", {1: "1,3,5 to 4", 2: "2,4,9 to 6"}),
        ("Question, 3 and 5 litre jugs, get 4\n4,9,6", {1: "3,5 to 4", 2: "4,9 to 6"}),
        ("a,b,c,goal\n3,5,7,\n,5,7,4\n3,5,7,4", {2: "wrong", 3: "wrong", 4: "3,5,7 to 4"}),
        ("3,5 get 4\n2,7 get 5", {1: "3,5 to 4", 2: "2,7 to 5"}),
        ("3 5\n4 7", {1: "wrong", 2: "wrong"}),
        ("seven,11 too 6\n4,9 to 6", {1: "wrong", 2: "4,9 to 6"}),
        ("7B homework\n4,9 to 6", {2: "4,9 to 6"}),
        ("Get it into the big jug:\n4,7 to 1\n4,9 to 6", {1: "wrong", 2: "4,7 to 1", 3: "4,9 to 6"}),
        ("The big jug never gives\n4,7 to 1\n4,9 to 6", {1: "wrong", 2: "4,7 to 1", 3: "4,9 to 6"}),
        ("Homework", {1: "wrong"}),
        ("", {1: "wrong"}),
    ],
)
def test_a_wrong_line_stays_in_the_list_under_its_number(text, found):
    lines = puzzle_text.read(text)
    assert dict(zip([line.number for line in lines], written(lines), strict=True)) == found


@pytest.mark.parametrize(
    "title",
    ["Start with all jugs full", "Goal is the total in both jugs", "End with the water in jug B", "Pouring only",
     "No emptying allowed", "Totals:", "Total", "Closed:", "One-way", "In jug B:", "Both jugs", "合计：",
     "以下各题大桶开始时装满", "Start full:", "Both full:", "All filled", "开始时都是满的", "Split equally:"],
)  # fmt: skip
def test_a_title_that_would_change_the_puzzles_is_a_wrong_line(title):
    first, *rest = puzzle_text.read(f"{title}\n4,11 to 6\n5,13 to 7")
    assert "would change the puzzles" in str(first.meaning)
    assert written(rest) == ["4,11 to 6", "5,13 to 7"]


@pytest.mark.parametrize(
    "first", ["A3 B5 goal4", "jug3 jug5", "Week 3, due 12 March", "three five four", "x3 y5", "seven,11 too 6", "to 4"]
)
def test_a_first_line_that_may_be_a_puzzle_is_never_skipped(first):
    assert read(f"{first}\n4,11 to 6\n5,13 to 7") == ["wrong", "4,11 to 6", "5,13 to 7"]


@pytest.mark.parametrize(
    "heading",
    ["a,b,c", "ca cb n", "x;y;z", "Jug A (L)\tJug B (L)\tGoal (L)", "jug1,jug2,target", "| Small | Big | Amount |"],
)
def test_a_table_of_jugs_and_then_the_goal_is_read(heading):
    assert read(f"{heading}\n3,5,4\n4\t9\t6") == ["3,5 to 4", "4,9 to 6"]


@pytest.mark.parametrize("row", ["{},{},{},{}", "{}\t{}\t{}\t{}", "{};{};{};{}", "| {} | {} | {} | {} |"])
@pytest.mark.parametrize("corner", ["", "No", "#"])
@pytest.mark.parametrize("labels", [(1, 2), (7, 3), ("", "")])
def test_a_first_column_headed_no_or_nothing_is_not_a_jug(row, corner, labels):
    rows = [(corner, "a", "b", "goal"), (labels[0], 5, 17, 9), (labels[1], 9, 13, 6)]
    assert read("\n".join(row.format(*cells) for cells in rows)) == ["5,17 to 9", "9,13 to 6"]


@pytest.mark.parametrize("title", ["# Puzzle", "Number puzzle", "# Jug puzzle", "Big jugs", "# Jugs", "Question A"])
def test_a_title_made_of_the_names_of_columns_is_not_a_heading(title):
    assert read(f"{title}\n3 7 11 5\n3 5 4") == ["3,7,11 to 5", "3,5 to 4"]


@pytest.mark.parametrize(
    "title", ["Homework 15/1", "15/1 homework", "Homework 2027-01-15", "Due 15.1.", "作业 1月15日"]
)
def test_a_title_with_a_date_is_told_how_to_write_it(title):
    first, second = puzzle_text.read(f"{title}\n4,11 to 6")
    assert "as in `Homework 15 Jan`" in str(first.meaning)
    assert read(f"Homework 15 Jan\n{second.text}") == ["4,11 to 6"]


@pytest.mark.parametrize("line", ["{} 3 11 to 7", "{} 3 11 7", "{},3,11,7", "{}\t3\t11\t7", "{} 3 and 11 to 7"])
def test_lines_that_count_from_one_are_refused_if_their_numbers_may_be_jugs(line):
    lines = puzzle_text.read("Week 3\n" + "\n".join(map(line.format, (1, 2, 3))))
    assert ["Write `1. 3,5 to 4`" in str(line.meaning) for line in lines] == [True] * 3


@pytest.mark.parametrize(
    ("heading", "column"),
    [
        ("goal,b,a", "goal"),
        ("goal b a", "goal"),
        ("Jug A\tTarget\tJug B", "target"),
        ("b,a,goal", "b"),
        ("c,a,b", "c"),
        ("a,b,goal,par", "par"),
        ("A B Goal Par", "par"),
        ("A B Par Goal", "par"),
        ("Goal Jugs", "goal"),
        ("week,a,b,goal", "week"),
        ("jugs,start,goal", "start"),
        ("Jug A,Jug B,Jug C", "jug c"),
        ("par,puzzle", "par"),
    ],
)
def test_no_row_is_answered_under_a_heading_that_has_other_columns_or_another_order(heading, column):
    text = f'{heading}\n4,5,3\n6 9 4\n6\t"3,5 to 4"'
    for lines in (puzzle_text.read(text), list(puzzle_text.stream(text.splitlines()))):
        assert [line.number for line in lines if f"column `{column}`" in str(line.meaning)] == [2, 3, 4]


@pytest.mark.parametrize(
    "text",
    [
        "3,5 to 4, 4,9 to 6",
        "3,5 to 4 and 4,9 to 6",
        "3 5 to 4 4 9 to 6",
        "Homework 3,5 to 4 4,9 to 6",
        "1 3,5 to 4 2 4,9 to 6 3 2,7 to 5",
        "3,5,4 4,9,6",
        "3,5,4, 4,9,6",
        "3 5 4; 4 9 6",
        "5\t13\t7 4\t9\t6",
        "3,5,4 4,9 to 6",
        "3 5 4 4 9 6 2 7 5",
        "3L 5L -> 4L, 4L 9L -> 6L",
        "3,5 get 4, 4,9 get 6",
        "3 and 5 litre jugs, get 4, 4 and 9 litre jugs, get 6",
        "Measure 4 litres with 3 and 5 litre jugs. Measure 6 litres with 4 and 9 litre jugs.",
    ],
)
def test_puzzles_that_run_together_are_told_what_separates_them(text):
    (line,) = puzzle_text.read(text)
    with pytest.raises(Refusal, match=r"several puzzles.*`\|`"):
        line.puzzle()


def test_a_stream_answers_a_line_before_it_asks_for_the_next():
    typed = iter(["3 5 4", "1. 4,9 to 6", "get 5 with 2 and 7 litre jugs", "unread"])
    lines = puzzle_text.stream(typed)
    assert written([next(lines), next(lines), next(lines)]) == ["3,5 to 4", "4,9 to 6", "2,7 to 5"]
    assert list(typed) == ["unread"]


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        ("3|5|4", "3,5 to 4"),
        ("8|5|3 from 8|0|0 to 4|4|0", "8,5,3 from 8,0,0 to 4,4,0"),
        ("三、五升的桶量出四升", "3,5 to 4"),
        ("||3,5 to 4||", "3,5 to 4"),
        ("3, 5 to 2, 5 from 3, 0", "3,5 from 3,0 to 2,5"),
        ("Jugs:\n8,5,3\nGoal: 4", "8,5,3 to 4"),
        ("1. Take a 4L jug and a 7L jug. 2. Measure 2L.", "4,7 to 2"),
        ("A full 10 litre jug, and jugs of 7 and 3 litres: get 5.\nYou have a tap.", "10,7,3 from 10,0,0 to 5"),
    ],
)
def test_one_puzzle_is_not_taken_for_a_list(text, puzzle):
    assert read(text) == [puzzle]
