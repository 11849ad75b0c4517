"""The buttons that lead here. An `int` is a contest's number, unless a comment says otherwise."""

from bot.chat.text.reply import Route

NEW_RACE = Route[str | None]("race")  # a tier
JOIN = Route[int]("join")
LEAVE = Route[int]("leave")
START = Route[int]("start")
OPEN = Route[int]("open")

# Of both challenges and homework.
TAKE = Route[int]("take")
CLOSE = Route[int, bool]("close")  # and whether that is confirmed
LIST_PAGE = Route[str, int]("contests")  # a kind and a page

NEW_CHALLENGE = Route[()]("challenge")
BEAT = Route[int]("beat")  # a game
BRING_BACK = Route[int]("card")
RESULTS = Route[int]("results")
RESULTS_PAGE = Route[int, int]("results page")

SHOW_CARD = Route[int]("homework card")
MARKS = Route[int]("marks")
MARKS_PAGE = Route[int, int]("marks page")
