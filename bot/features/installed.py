"""This module lists the bot's features, in the order in which menus and `/help` show them."""

from bot.chat.declaring.feature import Features
from bot.features.campaign.commands import feature as campaign
from bot.features.contests.challenge.commands import feature as challenge
from bot.features.contests.commands import feature as contests
from bot.features.contests.homework.commands import feature as homework
from bot.features.contests.race.commands import feature as race
from bot.features.coop.commands import feature as coop
from bot.features.daily.archive.commands import feature as archive
from bot.features.daily.commands import feature as daily
from bot.features.daily.recap.commands import feature as recap
from bot.features.daily.reminders.commands import feature as reminders
from bot.features.daily.share import feature as share
from bot.features.help.commands import feature as how_to_play
from bot.features.hints.commands import feature as hints
from bot.features.leaderboards.commands import feature as leaderboards
from bot.features.learn.commands import feature as learn
from bot.features.moves.commands import feature as moves
from bot.features.practice.commands import feature as practice
from bot.features.privacy.commands import feature as privacy
from bot.features.ranked.commands import feature as ranked
from bot.features.review.commands import feature as review
from bot.features.roles.commands import feature as roles
from bot.features.rush.commands import feature as rush
from bot.features.setup.commands import feature as setup
from bot.features.solve.commands import feature as solve
from bot.features.sprint.commands import feature as sprint
from bot.features.stats.commands import feature as stats
from bot.features.welcome import feature as welcome

FEATURES = Features(
    ranked,
    practice,
    campaign,
    daily,
    share,
    archive,
    reminders,
    moves,
    hints,
    rush,
    sprint,
    contests,
    race,
    challenge,
    coop,
    learn,
    review,
    stats,
    leaderboards,
    solve,
    homework,
    privacy,
    setup,
    roles,
    recap,
    welcome,
    how_to_play,
)
