"""`/setup roles` switches a server's roles on or off."""

import discord

from bot.chat.declaring import options
from bot.chat.declaring.feature import Feature
from bot.chat.handling import settings
from bot.chat.handling.events import Visited
from bot.chat.handling.request import Request
from bot.chat.outgoing import permissions
from bot.chat.text.language import Language, Words
from bot.chat.text.reply import lines
from bot.features.roles import rules, sync
from bot.game.engine.rulebook import Context
from bot.game.standings import titles
from puzzles.refusal import Refusal
from puzzles.refusal import translatable as _


def _setting(client: discord.Client, ctx: Context) -> Words:
    """Return the lines of `/setup` that say whether roles are on, and what is wrong with them."""
    enabled, problem = rules.setting(ctx)
    guild = client.get_guild(ctx.asker.guild_id)
    made = rules.role_ids(ctx, ctx.asker.guild_id).items()
    deleted = [name for name, role_id in made if enabled and guild and not guild.get_role(role_id)]

    def words(_: Language) -> str:
        problems = {
            sync.FORBIDDEN: _("⚠️ I need Manage Roles, and my own role must be above the ones that I made."),
            sync.TWO_FACTOR: _("⚠️ This server requires 2FA for moderation, and whoever runs me has not set it up."),
            sync.REFUSED: _("⚠️ Discord refused a change to the roles. A server can have at most 250."),
        }
        state = _("on") if enabled else _("off")
        return lines(
            _("**Roles for titles and last week's winner:** {state}", state=state),
            problem and problems.get(problem),
            deleted and _("⚠️ Deleted: {roles}. `/setup roles` makes them again.", roles=_(", ").join(map(_, deleted))),
        )

    return words


feature = Feature(
    personal_data=rules.PERSONAL_DATA,
    jobs=[sync.RoleSync],
    listeners={titles.Changed: sync.title_changed, Visited: sync.visited},
    settings=_setting,
)


@settings.command(
    feature,
    "roles",
    _("Show titles and last week's winner as roles"),
    options.Flag("enabled", _("Off deletes the roles that I made")),
)
async def set_roles(request: Request, enabled: bool) -> None:
    client = request.services.client
    guild = client.get_guild(request.asker.guild_id)
    if not guild or (enabled and not guild.me.guild_permissions.manage_roles):
        raise Refusal(
            "For that I need the Manage Roles permission: [grant it](<{link}>), then ask again. "
            "I give out only roles that I made, and they carry no permissions.",
            link=permissions.invite_link(client.application_id or 0, "manage_roles"),
        )
    await request.engine.change(request.asker, rules.switch, enabled, {role.id for role in guild.roles})
