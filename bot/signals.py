"""Turns Ctrl-C and SIGTERM into a request for an orderly stop."""

import asyncio
import signal


def stop_request() -> asyncio.Event:
    """Take over Ctrl-C and SIGTERM, and return an event that is set when either arrives."""
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop
