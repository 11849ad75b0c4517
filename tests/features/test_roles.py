import json

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.features.privacy import rules as privacy
from bot.features.ranked import rules as ranked
from bot.features.roles import rules
from bot.features.roles.sync import RoleSync
from bot.game.engine.asker import Asker
from bot.game.setup import set_hidden
from bot.game.standings import titles
from tests.support.deployment import InProcess, Player
from tests.support.reading import text_of
from tests.support.simulator import DAY


def let_the_bot_manage_roles(sim, allowed):
    guild = sim.backend.guilds[sim.guild.id]
    own = next(role for role in guild.roles.values() if role.id in guild.members[sim.backend.bot_user.id].role_ids)
    permissions = discord.Permissions(own.permissions)
    permissions.update(administrator=False, manage_roles=allowed)
    sim.backend.edit_role(guild.id, own.id, {"permissions": permissions.value})


def made(sim):
    return {role.name: role for role in sim.backend.guilds[sim.guild.id].roles.values() if role.name in rules.NAMES}


def held(sim, player):
    ids = sim.backend.guilds[sim.guild.id].members[player.id].role_ids
    return {name for name, role in made(sim).items() if role.id in ids}


async def sync(sim):
    for _ in range(2):
        await sim.wait(5)


async def earn_a_title(player):
    for _ in range(titles.GAMES_FOR_A_TITLE):
        result = await player.win(difficulty="easy")
    return next(title for title in titles.LOWEST_RATINGS if f"New title: {title}" in result)


@pytest.fixture
async def enabled(sim, manager):
    let_the_bot_manage_roles(sim, True)
    await manager.slash("setup roles", enabled=True)
    await sync(sim)


async def test_manage_roles_is_asked_for_only_when_roles_are(sim, manager):
    let_the_bot_manage_roles(sim, False)
    refusal = await manager.slash("setup roles", enabled=True)
    assert "Manage Roles" in refusal
    assert f"permissions={274878024704 | 1 << 28}" in refusal
    await sync(sim)
    assert made(sim) == {}
    assert sim.query("SELECT * FROM role_server") == []


async def test_roles_carry_no_permissions_follow_titles_and_go_when_switched_off(sim, manager, one, enabled):
    assert {name: role.permissions for name, role in made(sim).items()} == dict.fromkeys(rules.NAMES, 0)
    first = await earn_a_title(one)
    await sync(sim)
    assert held(sim, one) == {first}
    await one.win(difficulty="expert")
    await sim.restart()
    await sync(sim)
    (higher,) = held(sim, one)
    assert titles.LOWEST_RATINGS[higher] > titles.LOWEST_RATINGS[first]
    await manager.slash("setup roles", enabled=False)
    await sync(sim)
    assert made(sim) == {}


async def test_a_role_of_the_same_name_or_one_given_permissions_is_never_given_out(sim, one, enabled):
    for role in made(sim).values():
        sim.backend.edit_role(sim.guild.id, role.id, {"permissions": discord.Permissions(ban_members=True).value})
        sim.guild.create_role(role.name)
    await earn_a_title(one)
    await sync(sim)
    assert not sim.backend.guilds[sim.guild.id].members[one.id].role_ids


async def test_deleting_ones_data_takes_the_roles_away_and_the_export_lists_them(sim, one, enabled):
    title = await earn_a_title(one)
    await sync(sim)
    assert [role["name"] for role in json.loads((await one.slash("privacy export")).file)["roles"]] == [title]
    await one.press("Delete everything", on=await one.slash("privacy delete"))
    await sync(sim)
    assert held(sim, one) == set()
    assert sim.query("SELECT * FROM role_holder UNION SELECT * FROM owed_role") == []


@pytest.fixture
async def deleted(sim, one, enabled):
    """The title of a player who deleted their data a moment ago, and still holds its role."""
    title = await earn_a_title(one)
    await sync(sim)
    await sim.engine.change(Asker(player_id=one.id), privacy.erase)
    assert held(sim, one) == {title}
    return title


@pytest.mark.parametrize(("status", "code", "seconds"), [(429, 0, 5), (403, 50013, 3600)])
async def test_a_role_that_could_not_be_taken_back_goes_after_a_restart(sim, one, deleted, status, code, seconds):
    sim.env.inject_error("DELETE", "/guilds/*", status=status, code=code)
    await sim.wait(5)
    await sim.restart()
    assert held(sim, one) == {deleted}
    assert sim.query("SELECT * FROM owed_scrub") == []
    await sim.wait(seconds)
    assert held(sim, one) == set()
    assert sim.query("SELECT * FROM owed_role") == []
    assert sim.query("SELECT * FROM owed_scrub"), "the id that was kept for this must be wiped too"


async def test_a_kill_while_a_role_is_taken_back_does_not_put_it_off_for_an_hour(sim, one, deleted):
    await sim.engine.change(Asker(guild_id=sim.guild.id), rules.mark_synced)  # as a server's turn does first
    await sim.restart()
    await sim.wait(5)
    assert held(sim, one) == set()


async def test_no_id_is_kept_for_a_role_once_its_holder_has_left(sim, one, deleted):
    sim.guild.remove_member(one.actor)
    await sync(sim)
    assert sim.query("SELECT * FROM owed_role") == []


async def test_a_player_who_earns_their_title_again_before_it_was_taken_back_keeps_it(sim, one, deleted):
    title = await earn_a_title(one)
    await sync(sim)
    assert held(sim, one) == {title}


async def test_a_lost_permission_is_reported_and_the_roles_catch_up_once_it_is_back(sim, manager, one, two, enabled):
    let_the_bot_manage_roles(sim, False)
    title = await earn_a_title(one)
    await earn_a_title(two)
    sim.guild.remove_member(two.actor)
    await sync(sim)
    assert "I need Manage Roles" in await manager.slash("setup show")
    let_the_bot_manage_roles(sim, True)
    await sim.wait(3600)
    assert held(sim, one) == {title}
    assert "⚠️" not in await manager.slash("setup show")


async def test_a_role_moved_above_the_bots_holds_up_no_other_and_catches_up_later(sim, manager, one, enabled):
    def move(name, position):
        sim.backend.edit_role(sim.guild.id, made(sim)[name].id, {"position": position})

    title = await earn_a_title(one)
    await sync(sim)
    move(rules.WINNER, 99)
    await sim.wait(7 * DAY)
    await one.win(difficulty="expert")
    await sync(sim)
    (higher,) = held(sim, one)
    assert higher not in (title, rules.WINNER)
    assert "must be above" in await manager.slash("setup show")
    assert not [call for call in sim.env.http_requests if call.path.endswith(f"/roles/{made(sim)[rules.WINNER].id}")]
    move(rules.WINNER, 1)
    await sim.wait(3600)
    assert held(sim, one) == {higher, rules.WINNER}
    move(rules.WINNER, 99)
    await manager.slash("setup roles", enabled=False)
    await sync(sim)
    assert list(made(sim)) == [rules.WINNER]


async def asking_for_roles(server, count):
    """The managers of that many servers."""
    managers = []
    for number in range(count):
        guild = server.env.create_guild(f"server {number}")
        role = guild.create_role("staff", permissions=discord.Permissions(manage_guild=True))
        member = guild.add_member(server.env.create_user(f"manager{number}"), roles=[role])
        managers.append(Player(server, member, guild.create_text_channel("room")))
    await server.start()
    for manager in managers:
        await manager.slash("setup roles", enabled=True)
    return managers


async def test_servers_that_must_wait_days_for_new_roles_hold_up_no_other():
    async with InProcess() as server:
        *rationed, last = [manager.channel.guild.id for manager in await asking_for_roles(server, 4)]
        server.restrictions.long_waits = {f"/guilds/{guild_id}/roles": 2 * DAY for guild_id in rationed}
        job = RoleSync(server.bot.services)
        await job.run()
        await server.until(lambda: sum(call.status == 429 for call in server.calls) == 3, "the rate limits")
        server.backend.advance_clock(61)
        await job.run()
        roles = server.backend.get_guild(last).roles.values()
        await server.until(lambda: {role.name for role in roles} >= set(rules.NAMES), "the roles", 5)


async def test_a_server_that_requires_two_factors_is_told_that_this_is_the_cause():
    async with InProcess() as server:
        (manager,) = await asking_for_roles(server, 1)
        server.restrictions.two_factor_missing = True
        await RoleSync(server.bot.services).run()
        await server.settle()
        assert "requires 2FA" in text_of(await manager.slash("setup show"))


async def test_last_weeks_winner_holds_that_role_for_a_week_unless_hidden(direct, player, rival):
    await player.win(ranked.start, "medium")
    await rival.win(ranked.start, "easy")
    await player.do(rules.switch, True, set())
    await player.do(rules.record_role, rules.WINNER, 1)

    async def changes():
        return (await player.do(rules.out_of_step, 0, frozenset()))[0]

    assert await changes() == {}
    direct.now += 7 * DAY
    assert await changes() == {player.id: {rules.WINNER}}
    await player.do(rules.record_holding, player.id, {rules.WINNER})
    assert await changes() == {}
    await rival.do(set_hidden, player.id, True)
    assert await changes() == {player.id: set(), rival.id: {rules.WINNER}}
    direct.now += 7 * DAY
    assert await changes() == {player.id: set()}


async def test_a_member_who_left_and_rejoined_gets_their_title_back_at_their_next_request(sim, one, enabled):
    title = await earn_a_title(one)
    await sync(sim)
    sim.guild.remove_member(one.actor)
    back = sim.player(user=one.actor.user)
    await back.slash("help")
    assert held(sim, back) == {title}


async def test_a_role_that_outlived_its_players_data_goes_at_their_next_request(sim, one, deleted):
    await sim.restart()
    await one.slash("help")
    assert held(sim, one) == set()
    assert not sim.query("SELECT * FROM player")


async def test_roles_that_the_bot_has_lost_track_of_are_not_made_twice(sim, manager, enabled):
    before = set(sim.backend.guilds[sim.guild.id].roles)
    for role in made(sim).values():
        sim.backend.edit_role(sim.guild.id, role.id, {"color": 0x123456})
    await sim.bot.services.setup.forget(sim.guild.id)
    await manager.slash("setup roles", enabled=True)
    await sync(sim)
    assert set(sim.backend.guilds[sim.guild.id].roles) == before
    assert len(sim.query("SELECT * FROM role")) == 8


async def test_a_servers_own_role_that_opens_a_channel_is_not_taken_for_the_bots(sim, manager):
    own = sim.guild.create_role("Master", permissions=discord.Permissions.none())
    sim.backend.set_overwrite(sim.channel.id, Overwrite(own.id, 0, discord.Permissions(manage_messages=True).value, 0))
    let_the_bot_manage_roles(sim, True)
    await manager.slash("setup roles", enabled=True)
    await sync(sim)
    assert len(ids := sim.query("SELECT id FROM role")) == 8
    assert (own.id,) not in ids


async def test_a_servers_own_role_of_a_titles_name_is_neither_taken_from_its_holder_nor_deleted(sim, manager, one):
    own = [sim.guild.create_role(name, permissions=discord.Permissions.none()).id for name in ("Master", rules.WINNER)]
    (holding := sim.backend.guilds[sim.guild.id].members[one.id].role_ids).extend(own)
    let_the_bot_manage_roles(sim, True)
    for enabled in (True, False):
        await manager.slash("setup roles", enabled=enabled)
        await sync(sim)
        await one.slash("help")
        assert set(own) <= set(holding) & set(sim.backend.guilds[sim.guild.id].roles)


async def test_a_kill_while_roles_are_made_leaves_none_twice(sim, manager, enabled):
    *_recorded, unrecorded, unmade = (made(sim)[name] for name in rules.NAMES)
    sim.backend.delete_role(sim.guild.id, unmade.id)
    await sim.engine.change(Asker(guild_id=sim.guild.id), rules.forget_role, unrecorded.name)
    await manager.slash("setup roles", enabled=True)
    await sync(sim)
    names = [role.name for role in sim.backend.guilds[sim.guild.id].roles.values() if role.name in rules.NAMES]
    assert sorted(names) == sorted(rules.NAMES)


async def test_a_deleted_role_is_reported(sim, manager, enabled):
    sim.backend.delete_role(sim.guild.id, made(sim)["Brewer"].id)
    assert "Deleted: Brewer" in await manager.slash("setup show")
