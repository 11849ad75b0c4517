import pytest

from puzzles.reading import commands
from puzzles.reading.commands import Command, Word


@pytest.mark.parametrize(
    ("command", "typed"),
    [
        (Command(Word.HINT), ["hint", "Hint!", "`hint`", "hint please", "提示", "提示。", "提示一下"]),
        (Command(Word.HINT), ["give me a hint", "can I have a hint?", "another hint please", "给我一个提示"]),
        (Command(Word.UNDO), ["undo that", "take that back", "undo my last move", "撤销上一步"]),
        (Command(Word.UNDO_ALL), ["undo all", "undo everything", "undo all my moves", "全部撤销", "撤销所有"]),
        (Command(Word.YES), ["yes", "Yes please", "是的", "對"]),
        (Command(Word.NO), ["no", "No, thanks.", "nope", "n", "不", "不要", "不用了", "不對"]),
        (Command(Word.NO), ["cancel", "Cancel, please.", "取消"]),
        (Command(Word.STOP), ["STOP", "off", "please stop these reminders", "cancel my reminder", "退訂", "取消提醒"]),
        (Command(Word.SKIP), ["skip", "`Skip!`", "/skip", "跳过", "跳過"]),
        (Command(Word.HINT), ["next hint", "show me the next clue", "下一个提示"]),
        (Command(Word.STUCK), ["hint?", "another hint?", "I'm stuck", "I’m still stuck 😭", "提示？", "我卡住了"]),
        (Command(Word.HELP), ["how do I play", "How do you play this?", "how to play", "怎麼玩？"]),
        (Command(Word.UNDO), ["undo", "undo the last move", "撤销", "撤銷"]),
        (Command(Word.UNDO, (1,)), ["undo 1", "撤销一步"]),
        (Command(Word.UNDO, (2,)), ["undo 2", "UNDO two moves", "撤销2步", "撤銷兩步"]),
        (Command(Word.RESTART), ["restart", "start over", "start again", "重新开始", "重来", "重來"]),
        (Command(Word.GIVE_UP), ["give up", "giveup", "I give up.", "放弃", "我放棄"]),
        (Command(Word.HELP), ["help", "帮助", "幫助"]),
        (
            None,
            [
                "",
                "no hint please",
                "I'm stuck at work",
                "stop that",
                "never give up",
                "help me",
                "start",
                "yes but no",
                "undo 0",
                "undo 1.5",
                "> hint",
                "不放弃",
            ],
        ),
    ],
)
def test_a_game_word_counts_only_as_the_whole_message(command, typed):
    assert {text: got for text in typed if (got := commands.parse(text)) != command} == {}
