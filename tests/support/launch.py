"""Points discord.py at a loopback Discord, then runs `launch.py PORT pourfect ARGS...` or `launch.py PORT SCRIPT`."""

import runpy
import sys

import discord
import yarl

port, *sys.argv = sys.argv[1:]
discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")

if sys.argv[0] == "pourfect":
    from bot.cli import app

    app()
else:
    runpy.run_path(sys.argv[0], run_name="__main__")
