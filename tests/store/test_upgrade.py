"""Today's bot on what the released ones left behind: their databases and their posted buttons.

The fixtures were recorded by playing in the simulator: 8b5a275 (format 3) for three days, and 724ff08 (format 22) and
22f66f5 (format 24) for sixteen, with the same players in the same parts. Never record them again.
"""

import csv
import io
import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from simcord.backend.models import Channel, Message, Role

from bot.store import files
from puzzles import notation
from tests.support import reading
from tests.support.simulator import DAY, Seen

FIXTURES = Path(__file__).parents[1] / "fixtures"
since_format_22 = pytest.mark.parametrize("old", [22, 24], indirect=True)
since_format_24 = pytest.mark.parametrize("old", [24], indirect=True)


def recorded(version, part):
    return json.loads((FIXTURES / f"format-{version}-{part}.json").read_text("utf-8"))


class Upgraded:
    """The recorded server, made in the recorded order at the recorded moment, which gives it the recorded ids."""

    def __init__(self, sim, version):
        self.sim, self.version, self.figures = sim, version, recorded(version, "figures")
        sim.backend.advance_clock(60)
        self.guild = guild = sim.env.create_guild("Old")
        self.channels = {name: guild.create_text_channel(name) for name in self.figures["channels"]}
        self.abroad = sim.another_server()
        self.players = {
            name: sim.player(name, self.channels["main"], **({"manage_guild": True} if name == "manager" else {}))
            for name in self.figures["players"]
        }
        assert {name: player.id for name, player in self.players.items()} == self.figures["players"]
        self._restore_what_the_bot_made(sim.backend)
        self.posted = {}
        for name, fields in recorded(version, "messages").items():
            message = Message(**fields)
            sim.backend.messages.setdefault(message.channel_id, {})[message.id] = message
            self.posted[name] = Seen(sim, message)
        sim.backend.advance_clock(self.figures["now"] - sim.now())

    def _restore_what_the_bot_made(self, backend):
        guild = backend.guilds[self.guild.id]
        for name, role in self.figures.get("roles", {}).items():
            guild.roles[role["id"]] = Role(role["id"], name)
            for holder in role["holders"]:
                guild.members[self.players[holder].id].role_ids.append(role["id"])
        for name, channel_id in self.figures.get("direct_messages", {}).items():
            player_id = self.players[name].id
            backend.channels[channel_id] = Channel(id=channel_id, type=1, recipient_ids=[player_id])
            backend.dm_channels[player_id] = channel_id

    def roles(self):
        """Who holds each role of the server."""
        guild = self.sim.backend.guilds[self.guild.id]
        return [
            (role.name, [name for name, player in self.players.items() if role.id in guild.members[player.id].role_ids])
            for role in guild.roles.values()
        ]

    def latest(self, channel, words):
        return [seen for seen in self.sim.messages(self.channels[channel]) if words in seen and not seen.private][-1]

    async def wait(self, seconds, posted):
        """What time brings to the channel of that message."""
        channel_id = self.posted[posted].message.channel_id
        return [seen for seen in await self.sim.wait(seconds) if seen.message.channel_id == channel_id]

    def beside(self, name, posted):
        channel_id = self.posted[posted].message.channel_id
        if channel_id in self.sim.backend.dm_channels.values():
            return self.players[name].in_dm()
        return self.players[name].at(next(channel for channel in self.channels.values() if channel.id == channel_id))

    async def press(self, name, label, posted, value=None):
        """The player who pressed, with what they then saw."""
        player = self.beside(name, posted)
        await player.press(label, on=self.posted[posted], value=value)
        return player


@pytest.fixture(params=[3, 22, 24])
async def old(sim, tmp_path, request):
    upgraded = Upgraded(sim, request.param)
    await sim.env.settle()
    sim.path = shutil.copy(FIXTURES / f"format-{request.param}.sqlite", tmp_path / "released.db")
    await sim.restart()
    return upgraded


def figure(name, seen):
    return reading.number(name, seen.text.replace(",", ""))


def written(seen):
    return notation.write(seen.puzzle)


def podium(seen):
    rows = re.findall(r"(🥇|🥈|🥉) (\w+).* (\d+)", seen.text.replace(",", ""))
    return " | ".join(" ".join(row) for row in rows)


def marks(file):
    """Who scored what on each puzzle, in a challenge's file."""
    return [(row["name"], row["puzzle"], row["outcome"], row["score"]) for row in csv.DictReader(io.StringIO(file))]


@since_format_22
async def test_the_database_opens_whole(old):
    assert files.version_of(old.sim.path) == len(files.migrations())
    assert old.sim.query("PRAGMA integrity_check") == [("ok",)]
    assert old.sim.query("PRAGMA foreign_key_check") == []
    kept = {
        "game": "SELECT id, player_id, outcome, score, points FROM game",
        "step": "SELECT game_id, action FROM step",
        "rating": "SELECT player_id, game_id, mu, sigma FROM rating",
    }
    released = (FIXTURES / f"format-{old.version}.sqlite").as_uri()
    with closing(sqlite3.connect(f"{released}?immutable=1", uri=True)) as before:
        for table, query in kept.items():
            assert sorted(old.sim.query(query)) == sorted(before.execute(query)), table


async def test_stats_and_every_leaderboard_are_as_they_were(old):
    for name, figures in old.figures["stats"].items():
        stats = await old.players[name].slash("stats")
        assert {label: figure(label, stats) for label in figures} == figures
    for choice, rows in old.figures["leaderboards"].items():
        board, period, scope = choice.split()
        seen = await old.players["manager"].slash("leaderboard", board=board, period=period, scope=scope)
        assert podium(seen) == rows, choice
    stranger = old.sim.player("stranger", old.abroad)
    old.sim.rewrite = {"locale": "en-US"}
    listed = await stranger.slash("leaderboard", board="points", period="all", scope="global")
    assert "🥇 veteran" in listed
    assert "rival" not in listed


async def test_settings_still_hold(old):
    player = old.players["hidden"]
    assert await player.say("!play 3 5 4") is None
    assert await player.at(old.channels["barred"]).say("?play 3 5 4") is None
    assert (await player.say("?play 3 5 4")).moves == 0
    await player.at(old.abroad).say("!play 3 5 4")
    (thread,) = old.abroad.threads
    assert "倒满 A" in old.sim.messages(thread)[-1].controls

    async def announcements(after):
        return [seen for seen in await old.wait(after, "announcement") if "Play the daily" in seen.controls]

    assert await announcements(DAY - old.sim.now() % DAY + 8 * 3600) == []
    assert len(await announcements(3600)) == 1


async def test_a_player_who_deleted_their_data_gets_no_second_daily(old):
    assert not (await old.players["deleted"].slash("daily")).levels
    assert (await old.players["hidden"].slash("daily")).puzzle == old.posted["daily board"].puzzle


async def test_every_open_game_goes_on_from_its_old_board(old):
    results = {}
    for name, mode in [
        ("veteran", "ranked"),
        ("veteran", "daily"),
        ("rival", "rush"),
        ("learner", "campaign"),
        ("learner", "race"),
        ("quitter", "coop"),
    ]:
        before = old.posted[f"{mode} board"]
        player = await old.press(name, reading.label(reading.solution(before.text)[0]), f"{mode} board")
        assert (player.board.puzzle, player.board.moves) == (before.puzzle, before.moves + 1)
        assert player.board.private == before.private
        results[mode] = await player.solve()
    ranked = results.pop("ranked")
    assert (ranked.score, figure("Hints", ranked)) == (66, 1)
    assert figure("Rating", ranked) == pytest.approx(old.figures["stats"]["veteran"]["Rating"], abs=100)
    assert {result.score for result in results.values()} == {100}
    assert figure("Streak", results["daily"]) == old.figures["stats"]["veteran"]["Streak"] + 1
    assert "Cleared 2" in results["rush"]
    assert figure("Stars", await old.players["learner"].slash("stats")) == 7

    racer = await old.press("tinkerer", "Open my board", "race running")
    await racer.solve(wasted=1)
    assert any("🥇 learner" in seen and "🥈 tinkerer" in seen for seen in racer.seen)


async def test_a_boards_other_controls_work(old):
    picked = await old.press("tinkerer", "Pour from A–C…", "practice board", "pour C A")
    assert picked.board.levels == (2, 0, 5, 0, 0)
    assert (await old.press("learner", "Undo", "campaign board")).board.levels == (0, 0)
    assert (await old.press("tinkerer", "Restart", "coop board")).board.levels == (0, 0)
    asked = await old.press("rival", "Give up", "rush board")
    assert (await asked.press("Yes, give up")).score == 0
    kept = await old.press("quitter", "Keep playing", "give-up prompt")
    assert (kept.board.levels, kept.board.score) == (old.posted["give-up prompt"].levels, None)
    assert (await old.press("quitter", "Yes, give up", "give-up prompt")).board.score == 0


async def test_buttons_that_start_games_start_them(old):
    daily, ranked = (written(old.posted[f"{mode} board"]) for mode in ("daily", "ranked"))
    for name, label, posted, value, puzzle in [
        ("learner", "Try again", "level result", None, "3,5 to 2"),
        ("learner", "Next puzzle", "level result", None, "3,5 to 1"),
        ("learner", "Play a level…", "campaign map", "2", "3,5 to 2"),
        ("learner", "Continue", "campaign map", None, "3,5 to 1"),
        ("hidden", "Play the daily", "announcement", None, daily),
        ("quitter", "Play the daily", "daily invitation", None, daily),
        ("rival", "New run", "rush over", None, written(old.posted["rush board"])),
        ("veteran", "Resume here", "resume offer", None, ranked),
    ]:
        if name == "learner":  # so that no unfinished level has to be asked about
            await old.players[name].give_up()
        assert (await old.press(name, label, posted, value)).board.puzzle == notation.read(puzzle), label
    assert (await old.press("rival", "Next puzzle", "hinted result")).board.moves == 0
    swapped = await old.press("veteran", "Give up and start anew", "resume offer")
    assert swapped.board.moves == 0
    assert swapped.board.puzzle != old.posted["ranked board"].puzzle
    await (await old.press("tinkerer", "Empty A", "coop board")).solve()
    assert (await old.press("tinkerer", "Next puzzle", "coop result")).board.moves == 0


async def test_old_results_can_be_reviewed_and_shared(old):
    (review,) = (await old.press("rival", "Review", "hinted result")).seen
    result = old.posted["hinted result"]
    assert (review.score, review.moves, figure("Hints", review)) == (result.score, result.moves, 2)
    assert "💡" in review
    (shared,) = (await old.press("rival", "Share", "daily result")).seen
    assert not shared.private
    assert shared.score == old.posted["daily result"].score
    assert figure("Streak", shared) == old.figures["stats"]["rival"]["Streak"]
    (levels,) = (await old.press("learner", "All levels", "level result")).seen
    assert "★★★" in levels
    assert "★☆☆" in levels


async def test_a_race_lobbys_buttons_work(old):
    assert "quitter" in (await old.press("quitter", "Join", "race lobby")).seen[-1]
    assert "rival" not in (await old.press("rival", "Leave", "race lobby")).seen[-1]
    starter = await old.press("veteran", "Start", "race lobby")
    assert (await starter.press("Open my board", on=starter.seen[-1])).moves == 0
    await old.sim.wait(700)
    assert "Join" in (await old.press("learner", "New race", "race result")).seen[-1].controls


async def test_a_leaderboards_controls_work(old):
    for label, value, choice in [
        ("Global", None, "points all global"),
        ("Period", "week", "points week server"),
        ("Board", "rating", "rating all server"),
    ]:
        (seen,) = (await old.press("veteran", label, "leaderboard", value)).seen
        assert podium(seen) == old.figures["leaderboards"][choice]


async def test_the_prompt_to_delete_still_keeps_or_deletes(old):
    for label, listed in [("Keep my data", True), ("Delete everything", False)]:
        await old.press("rival", label, "delete prompt")
        assert ("rival" in await old.players["veteran"].slash("leaderboard", board="points", period="all")) == listed


@pytest.mark.parametrize("posted", ["race running", "race lobby"])
async def test_a_race_that_is_left_alone_closes_on_time(old, posted):
    for seconds, closed in [(60, False), (600, True)]:
        assert any("New race" in seen.controls for seen in await old.wait(seconds, posted)) == closed


@since_format_22
async def test_the_other_open_games_go_on_too(old):
    for posted in ("sprint board", "lesson board", "retry board", "archive board", "challenge board"):
        before = old.posted[posted]
        player = await old.press(
            old.figures["readers"][posted], reading.label(reading.solution(before.text)[0]), posted
        )
        assert (player.board.puzzle, player.board.moves) == (before.puzzle, before.moves + 1)
        result = await player.solve()
        assert "Cleared 2" in result if posted == "sprint board" else result.score == 100


@since_format_22
async def test_a_sum_that_was_paid_for_stays(old):
    (paid_for,) = re.findall(r"Sum: (.*\d)", old.posted["board with a sum"].text)
    board = await old.players["hidden"].slash("board")
    assert paid_for in board
    assert figure("Hints", board) == 2


@since_format_22
async def test_a_challenge_for_all_keeps_its_results_and_gives_each_one_attempt(old):
    puzzle = old.posted["challenge board"].puzzle
    for name in ("veteran", "quitter", "deleted"):
        player = await old.press(name, "Take the challenge", "challenge for all")
        assert not [seen for seen in player.seen if "Give up" in seen.controls], name
    resumed = await old.press("rival", "Take the challenge", "challenge for all")
    assert (resumed.board.puzzle, resumed.board.moves) == (puzzle, 1)
    await resumed.solve()
    newcomer = await old.press("student", "Take the challenge", "challenge for all")
    assert (newcomer.board.puzzle, newcomer.board.moves, newcomer.board.private) == (puzzle, 0, True)
    await newcomer.solve(wasted=3)
    await old.sim.wait(120)
    card = old.latest("challenges", "manager challenges")
    assert all(line in card for line in ("🥇 rival", "🥈 veteran", "🥉 student", "🏳️ quitter"))
    assert "deleted" not in card
    assert written(resumed.board) not in card


@since_format_22
async def test_a_named_challenge_is_still_for_that_player(old):
    assert not (await old.press("student", "Take the challenge", "named challenge")).board
    named = await old.press("learner", "Take the challenge", "named challenge")
    assert named.board.puzzle == notation.read("9,13 to 3")
    assert (await named.solve()).score == 100


@since_format_22
async def test_a_result_that_was_sent_can_be_beaten(old):
    await (await old.press("student", "Take the challenge", "sent result")).solve()
    await old.sim.wait(120)
    card = old.latest("challenges", "tinkerer challenges")
    assert "🥇 student" in card
    assert re.search(r"tinkerer.* 85\b", card.text)


@since_format_22
async def test_open_challenges_close_after_their_week(old):
    await old.sim.wait(6 * DAY)
    assert "Take the challenge" in old.latest("challenges", "🥇 veteran").controls
    await old.sim.wait(DAY + 600)  # one puzzle is under way
    cards = [seen for seen in old.sim.messages(old.channels["challenges"]) if not seen.private]
    assert not [card for card in cards if "Take the challenge" in card.controls]
    assert "🥇 veteran" in old.latest("challenges", written(old.posted["challenge board"]))


@since_format_22
async def test_a_player_who_was_hidden_and_deleted_their_data_stays_hidden(old):
    await old.players["deleted"].win()
    assert "deleted" not in await old.players["veteran"].slash("leaderboard", board="points", period="today")


@since_format_22
async def test_a_reminder_comes_at_its_hour_until_its_old_button_stops_it(old):
    assert await old.wait(DAY - old.sim.now() % DAY + 8 * 3600, "reminder") == []
    assert len(await old.wait(3600, "reminder")) == 1
    await old.press("student", "Stop reminders", "reminder")
    assert await old.wait(DAY, "reminder") == []


@since_format_22
async def test_roles_are_neither_made_again_nor_taken_away(old):
    before = old.roles()
    assert ({22: "Brewer", 24: "Alchemist"}[old.version], ["veteran"]) in before
    await old.players["veteran"].slash("stats")
    await old.sim.wait(3600)
    assert old.roles() == before


@since_format_22
async def test_every_kind_of_button_is_answered(old):
    kinds = {
        control["custom_id"].split(":")[0]: (posted, label, control.get("options", [{}])[0].get("value"))
        for posted, seen in old.posted.items()
        for label, control in seen.controls.items()
        if not control["disabled"] and label != "Get the file"
    }
    assert len(kinds) == {22: 44, 24: 49}[old.version]
    for kind in sorted(kinds, key=lambda kind: kind == "erase"):
        posted, label, value = kinds[kind]
        player = await old.press(old.figures["readers"][posted], label, posted, value)
        assert player.seen, kind
        assert not any("no longer in use" in seen for seen in player.seen), kind


async def test_an_old_hint_button_gives_the_next_hint(old):
    player = await old.press("veteran", "Hint", "ranked board")
    assert figure("Hints", player.board) == 2
    assert not player.board.private


@pytest.mark.parametrize("old", [3], indirect=True)
async def test_a_button_that_is_no_longer_known_redraws_its_players_board(old):
    board = (await old.press("veteran", "Name the move", "hint")).board
    assert (board.puzzle, figure("Hints", board)) == (old.posted["ranked board"].puzzle, 1)


@since_format_24
async def test_finished_games_keep_their_scores_in_reviews_that_open(old):
    results = {posted: seen for posted, seen in old.posted.items() if "Review" in seen.controls}
    assert {"result with hints and undos", "restarted result", "hinted loss"} <= results.keys()
    for posted, result in results.items():
        reader = old.figures["readers"][posted]
        (review,) = (await old.press(reader, "Review", posted)).seen
        assert review.score == result.score, posted
        assert figure("Hints", review) == figure("Hints", result), posted
        assert (await old.beside(reader, posted).press("Details", on=review)).private, posted


@since_format_24
@pytest.mark.parametrize("posted", ["board with hints and undos", "board off its hint", "board with a sum"])
async def test_a_hinted_game_goes_on_with_its_hints_and_its_moves_to_take_back(old, posted):
    before = old.posted[posted]
    player = await old.press(old.figures["readers"][posted], reading.label(reading.solution(before.text)[0]), posted)
    assert player.board.levels != before.levels
    assert figure("Hints", player.board) == figure("Hints", before)
    assert (await player.press("Undo")).levels == before.levels
    await player.press("Hint")
    assert 0 < (await player.solve()).score < 50


@since_format_24
async def test_a_rush_still_counts_a_move_that_was_taken_back(old):
    before = old.posted["rush board with an undo"]
    player = await old.press("explorer", reading.label(reading.solution(before.text)[0]), "rush board with an undo")
    assert player.board.moves == 2
    assert "Life lost" in await player.solve()


@since_format_24
async def test_a_sprint_still_counts_a_move_that_was_taken_back(old):
    before = old.posted["sprint board with an undo"]
    player = await old.press("dabbler", reading.label(reading.solution(before.text)[0]), "sprint board with an undo")
    assert player.board.moves == 3
    assert "Cleared 2" in await player.solve()


@since_format_24
async def test_a_sender_who_chose_the_puzzles_still_gets_the_same_marks_as_a_file(old):
    for posted, file in old.figures["files"].items():
        (results,) = (await old.press(old.figures["readers"][posted], "Results", posted)).seen
        assert marks(results.file.decode("utf-8-sig")) == marks(file), posted


@since_format_24
async def test_an_old_button_for_the_file_shows_no_moves_to_someone_who_can_still_compete(old):
    manager = await old.press("manager", "Get the file", "results with a file to get")
    assert manager.seen
    assert [seen for seen in manager.seen if seen.message.attachments and not seen.levels] == []


@since_format_24
async def test_stored_challenges_keep_their_places_and_scores(old):
    for posted in ("closed challenge", "closed set", "closed dealt challenge", "open set", "challenge for all"):
        places = re.findall(r"[🥇🥈] \w+ · Score \d+", old.posted[posted].text)
        assert places, posted
        results = (await old.press("veteran", "Results", posted)).seen[-1]
        assert [place for place in places if place not in results] == [], posted


@since_format_24
async def test_an_open_set_goes_on_and_its_card_follows(old):
    player = await old.press("explorer", "Next puzzle", "result in a set")
    assert player.board.levels == old.posted["board in a set"].levels
    await player.solve()
    await old.press("student", "Yes, close", "close prompt")
    await old.sim.wait(120)
    card = old.latest("challenges", "7,16 to 5")
    assert "dabbler · Score 190" in card
    assert re.search(r"explorer.* 2/2", card.text)


@since_format_24
async def test_a_reminder_that_was_set_in_a_time_zone_keeps_its_moment(old):
    def reminded(seen):
        return [message for message in seen if "Stop reminders" in message.controls]

    assert reminded(await old.sim.wait(23 * 3600 + 29 * 60 - old.sim.now() % DAY)) == []
    (reminder,) = reminded(await old.sim.wait(60))
    assert reminder.message.channel_id == old.sim.backend.dm_channels[old.players["dabbler"].id]
