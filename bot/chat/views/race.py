"""A race's public message. It shows who has finished, and nothing of their moves until the end."""

from bot.chat.language import Language
from bot.chat.reply import GOLD, GREY, PRIMARY, SUCCESS, Reply, button, dotted, lines, plain
from bot.chat.views import wording
from bot.game.race import FEWEST, MOST, Racer, Status
from bot.store.races import LOBBY, RUNNING


def status(shown: Status, _: Language) -> Reply:
    race, racers = shown.race, shown.racers
    closes = _("Closes <t:{at}:R>", at=int(race.ends_at))
    if race.state == LOBBY:
        rules = _("Everyone gets the same puzzle on a private board. The best score wins, then the faster time.")
        row = [
            button(_("Join"), "join", race.id, style=SUCCESS, enabled=len(racers) < MOST),
            button(_("Start"), "start", race.id, style=PRIMARY, enabled=len(racers) >= FEWEST),
            button(_("Leave"), "leave", race.id),
        ]
        waiting = len(racers) < FEWEST and _("Waiting for a second player.")
        text = lines(rules, *(f"👤 {plain(racer.name, _)}" for racer in racers), waiting, closes)
        return Reply(text, dotted(_("🏁 Race lobby"), _(race.tier)), rows=[row])
    if race.state == RUNNING:
        text = lines(
            _("Your time starts when you open your board."), *(_progress(racer, _) for racer in racers), closes
        )
        return Reply(
            text,
            dotted(_("🏁 The race is on"), _(race.tier)),
            rows=[[button(_("Open my board"), "open", race.id, style=PRIMARY)]],
        )
    again = [[button(_("New race"), "race", race.tier, style=PRIMARY)]]
    if not race.puzzle:
        return Reply(_("The lobby closed before the race started."), _("🏁 Race lobby"), GREY, again)
    text = lines(*(_placing(racer, _) for racer in racers), _("Puzzle `{notation}`", notation=race.puzzle))
    return Reply(text, dotted(_("🏁 Race results"), _(race.tier)), GOLD, again)


def _progress(racer: Racer, _: Language) -> str:
    name = plain(racer.name, _)
    if not racer.game:
        return _("💤 {player} has not opened their board", player=name)
    return (
        _("✅ {player} has finished", player=name) if racer.game.outcome else _("⏳ {player} is playing", player=name)
    )


def _placing(racer: Racer, _: Language) -> str:
    game, name, squares = racer.game, plain(racer.name, _), wording.squares(racer.squares, 20)
    if not game:
        return dotted(f"💤 {name}", _("did not start"))
    if not game.tally:
        return lines(dotted(f"🏳️ {name}", _("did not finish")), squares)
    minutes, seconds = divmod(round((game.finished_at or 0) - game.started_at), 60)
    place = wording.MEDALS.get(game.tally, f"`#{game.tally}`")
    return lines(dotted(f"{place} {name}", _("Score {score}", score=game.score), f"{minutes}:{seconds:02}"), squares)
