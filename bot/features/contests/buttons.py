"""These routes name the contests' buttons. An `int` is a contest's number, unless a comment says otherwise."""

from bot.chat.text.reply import Route

# These are a race's.
NEW_RACE = Route[str | None]("race")  # a tier
JOIN = Route[int]("join")
LEAVE = Route[int]("leave")
START = Route[int]("start")
OPEN = Route[int]("open")

# Challenges and homework share these.
TAKE = Route[int]("take")
CLOSE = Route[int, bool]("close")  # and whether that is confirmed
LIST_PAGE = Route[str, int]("contests")  # a kind and a page

# These are a challenge's.
NEW_CHALLENGE = Route[()]("challenge")
BEAT = Route[int]("beat")  # the id of the game whose score is to be beaten
BRING_BACK = Route[int]("card")
RESULTS = Route[int]("results")
RESULTS_PAGE = Route[int, int]("results page")  # and a page

# These are homework's.
SHOW_CARD = Route[int]("homework card")
MARKS = Route[int]("marks")
MARKS_PAGE = Route[int, int]("marks page")  # and a page
