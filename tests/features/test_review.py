import io
from random import Random

import pytest
from PIL import Image

from bot.chat.text.language import languages
from bot.features.daily import rules as daily
from bot.features.installed import FEATURES
from bot.features.ranked import rules as ranked
from bot.features.review import messages, rules
from bot.game.engine.asker import Audience
from bot.game.loop import practice
from puzzles.refusal import Refusal
from tests.support import oracle
from tests.support.direct import HOUR
from tests.support.drawing import height

MENU = "Review another game…"


def offered(review):
    return [option["label"] for option in review.controls[MENU]["options"]]


async def test_a_review_grades_each_move_and_names_the_first_slip(one):
    await one.say("!play 3 5 4")
    await one.say("fill B, fill A, empty A, pour B A, empty B")
    await one.say("undo")
    await one.solve()
    review = await one.press("Review")
    assert review.private
    assert "🟩🟥🟩🟩🟩🟩🟩🟩" in review
    assert "move 2, fill A at A 0/3 · B 5/5. Better was pour B A" in review
    details = await one.press("Details", on=review)
    assert "🟥 made the way two or more longer" in details
    assert "🟨" not in details
    assert Image.open(io.BytesIO(review.file)).n_frames > 8 * 4


async def test_the_review_of_a_500_move_game_fits(one):
    await one.say("!play 3,5,8,13,21 to 7")
    await one.say("f a e a " * 249)
    assert (await one.solve()).moves > 500
    assert len((await one.say("!review")).file) < 8 << 20


async def test_an_open_game_cannot_be_reviewed(one):
    await one.slash("play")
    assert "no finished game" in await one.slash("review")


async def test_a_review_gives_the_shortest_way_by_its_stages_with_its_sum_and_the_players(one):
    await one.say("!play 3 5 4")
    await one.say("fill A, pour A B, fill A, pour A B, empty B, pour A B, fill A, pour A B")
    review = await one.slash("review")
    assert "Shortest: 2 in B → 2 in A → goal" in review
    review = await one.press("Details", on=review)
    assert "fill B, pour B A → 2 in B\nempty A, pour B A → 2 in A\nfill B, pour B A → goal" in review
    assert "Sum: 4 = 2×5 − 2×3" in review
    assert "Your sum: 4 = 3×3 − 5" in review
    assert "Theme: stepping" in review


@pytest.mark.parametrize("taking_back", ["undo", "restart"])
async def test_a_move_that_was_taken_back_is_no_slip(one, taking_back):
    await one.say("!play 3 5 4")
    await one.say("fill A")
    await one.slash(taking_back)
    await one.solve()
    review = await one.slash("review")
    assert "No slips" in review


async def test_earlier_games_are_reviewed_by_option_and_by_menu(one):
    for puzzle in ("3,5 to 4", "2,7 to 3", "4,9 to 5"):
        await one.win(puzzle=puzzle)
    assert "3,5 to 4" in await one.say("!review 3")
    assert "from 1 to 3" in await one.say("!review 4")
    assert "counted back from 1" in await one.say("!review 0")
    second = await one.slash("review", game=2)
    assert offered(second) == ["1. Practice · Score 100 · 4,9 to 5", "3. Practice · Score 100 · 3,5 to 4"]
    assert "3,5 to 4" in await one.press(MENU, on=second, value="1")


async def test_a_channel_is_offered_only_public_games_of_its_own_server(direct, player):
    public = await player.win(practice.start, "3,5 to 4")
    await player.at(guild_id=0, channel_id=7).win(practice.start, "2,7 to 3")
    last = await player.win(practice.start, "4,9 to 5")
    await player.win(daily.start)
    direct.pass_midnight(2 * HOUR)
    overheard = await player.at(audience=Audience.CHANNEL).do(rules.recent)
    assert overheard.board.game.id == last.game.id
    assert [game.id for game in overheard.offered.values()] == [last.game.id, public.game.id]
    with pytest.raises(Refusal, match="too far back"):
        await player.at(audience=Audience.CHANNEL).do(rules.recent, 4)
    assert len((await player.do(rules.recent)).offered) == 4


async def test_the_menu_of_a_public_review_serves_only_its_player(one, two):
    await one.win(puzzle="3,5 to 4")
    await one.win(puzzle="2,7 to 3")
    assert "someone else's game" in await two.press(MENU, on=await one.say("!review"), value="1")


async def test_a_review_gives_a_sum_once_if_the_players_was_the_shortest(one):
    await one.win(puzzle="3,5 to 4")
    assert (await one.press("Details", on=await one.slash("review"))).text.count("4 = 2×5 − 2×3") == 1


async def test_a_daily_is_reviewed_in_full_at_once_but_privately(one):
    await one.win("daily", wasted=1)
    review = await one.slash("review")
    assert review.private
    assert "First slip" in review


async def test_a_review_has_a_map_wherever_the_puzzle_has_one_and_only_for_its_player(one, two):
    await one.win(puzzle="8,5,3 from 8,0,0 to 4 closed", wasted=1)
    review = await one.say("!review")
    shown = await one.press("Map", on=review)
    assert shown.private
    assert Image.open(io.BytesIO(shown.file)).size[0] == 640
    assert "someone else's game" in await two.press("Map", on=review)
    await one.win(puzzle="3,5,8 to 4")
    assert "Map" not in (await one.slash("review")).controls


async def test_a_move_into_a_dead_end_is_called_that(one):
    await one.say("!play 3,5,9 to _,_,4 tank C")
    await one.say("fill B, pour B C")
    await one.slash("giveup")
    review = await one.slash("review")
    assert "It led to a dead end" in review
    assert "🚫 left no way" in await one.press("Details", on=review)


@pytest.mark.parametrize("tier", ["hard", "expert"])
async def test_a_review_takes_twelve_lines_at_most(player, tier):
    rng = Random(0)
    for game in range(25):
        board = await player.do(ranked.start, tier)
        while board.attempt.moves < game and not board.game.outcome:
            board = await player.move(rng.choice([*oracle.neighbours(board.attempt.puzzle, board.attempt.levels)]))
        if not board.game.outcome:
            await (player.solve() if player.best_line() else player.give_up())
        reviewed = await player.do(rules.recent)
        for language in languages().values():
            review = messages.review(reviewed, FEATURES, b"", language)
            assert height(review) <= 12, review.text


async def test_water_that_was_there_at_the_start_is_not_called_a_jugful(one):
    await one.win(puzzle="4,6 from 1,0 to 3")
    details = await one.press("Details", on=await one.slash("review"))
    assert "3 = 6 + 1 − 4" in details
    assert "water that you had or brought in" in details
