"""Runs the checks of `pourfect doctor`. They change no stored data, so they are safe while the bot is running."""

import os
from collections.abc import Iterator
from pathlib import Path

from bot.chat import application
from bot.chat.incoming import slash
from bot.features.installed import FEATURES
from bot.operate import channel_check
from bot.problem import FAIL, NOTE, OK, Finding, Problem
from bot.settings import Settings
from bot.store import demo, files


async def examine(settings: Settings, channel_id: int | None = None) -> list[Finding]:
    """Check the Discord application, the database and, if given, a channel. Return the lines of the report."""
    findings: list[Finding] = []
    try:
        findings += _check_application(await application.inspect(settings.token))
        if channel_id:
            async with application.logged_in(settings.token) as client:
                findings += await channel_check.check(client, channel_id)
    except Problem as problem:
        findings.append((FAIL, str(problem)))
    return [*findings, _check_database(settings.db)]


def _check_application(app: application.Application) -> Iterator[Finding]:
    """Yield findings on how the application is set up in Discord's Developer Portal, and on its commands."""
    yield OK, f"The token belongs to {app.name}."
    if app.message_content:
        yield OK, "The Message Content intent is on."
    else:
        remedy = "Turn it on under Bot in Discord's Developer Portal."
        yield NOTE, f"The Message Content intent is off, so plain chat is not read. {remedy}"
    if missing := [name for name in slash.top_level_names(FEATURES) if name not in app.commands]:
        yield NOTE, f"These commands will be registered when `pourfect run` starts: /{', /'.join(missing)}."
    else:
        yield OK, "All commands are registered."
    if app.endpoint_url:
        remedy = "Clear it under General Information in Discord's Developer Portal."
        yield FAIL, f"An Interactions Endpoint URL is set, so no command reaches the bot. {remedy}"
    yield OK, f"User install is {'on' if app.user_installable else 'off'}."
    yield OK, f"Invite link: {app.invite}"


def _check_database(path: Path) -> Finding:
    """Report whether the database is writable, undamaged and of a format that this release can open."""
    nearest_existing = next(folder for folder in (path, *path.resolve().parents) if folder.exists())
    if not os.access(nearest_existing, os.W_OK):
        return FAIL, f"{nearest_existing} is not writable."
    if not path.exists():
        return NOTE, f"There is no database at {path} yet. `pourfect run` creates it."
    try:
        version = files.version_of(path)
        files.check_integrity(path)
        demo.check_not_demos(path)
    except Problem as problem:
        return FAIL, str(problem)
    report = f"{path} is sound (format {version}, SQLite {files.SQLITE_VERSION})."
    if version < len(files.migrations()):
        report += " It will be backed up and upgraded at the next start."
    return OK, report
