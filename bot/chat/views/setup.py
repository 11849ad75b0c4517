"""A server's settings."""

from bot.chat import language
from bot.chat.language import Language
from bot.chat.reply import Reply, lines
from bot.store.servers import Server

_HIDDEN_SHOWN = 30


def settings(server: Server, hidden: list[int], _: Language) -> Reply:
    chosen, daily = language.find(server.language), _("off")
    if server.daily_channel_id:
        daily = _("<#{channel}> at {hour:02}:00 UTC", channel=server.daily_channel_id, hour=server.daily_hour)
    problem = {
        "deleted": _("⚠️ It has stopped, because the channel no longer exists. Choose another with `/setup daily`."),
        "forbidden": _(
            "⚠️ It has stopped, because I lack permission to post there. Allow it, then run `/setup daily` again."
        ),
    }
    players = " ".join(f"<@{player_id}>" for player_id in hidden[:_HIDDEN_SHOWN]) + " …" * (len(hidden) > _HIDDEN_SHOWN)
    text = lines(
        _("**Channels:** {channels}", channels=" ".join(f"<#{channel}>" for channel in server.channels) or _("all")),
        _("**A thread per game:** {state}", state=_("on") if server.threads else _("off")),
        _("**Daily announcement:** {state}", state=daily),
        problem.get(server.daily_problem or ""),
        _("**Language:** {language}", language=chosen.own_name if chosen else _("the server's own")),
        _("**Prefix:** `{prefix}`", prefix=server.prefix),
        _("**Hidden from leaderboards:** {players}", players=players or _("nobody")),
    )
    return Reply(text, _("⚙️ Server settings"))
