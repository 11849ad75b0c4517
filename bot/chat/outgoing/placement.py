"""Decides whether an update edits its message or is posted afresh."""

from enum import Enum, IntEnum, auto

from bot.chat.outgoing.transport import Access


class Placement(IntEnum):
    """Where an update should appear. When several updates wait together, the placement listed last here wins."""

    IN_PLACE = auto()
    IN_VIEW = auto()  # posted afresh if chat has buried it
    AFRESH = auto()


class OnScreen(Enum):
    """Where the message that is to be updated is now."""

    MISSING = auto()  # never posted, or deleted
    IN_VIEW = auto()
    OUT_OF_VIEW = auto()  # buried by chat, or over an hour old
    EPHEMERAL = auto()  # only an interaction's token can reach it


class Write(Enum):
    """A way to get an update onto the screen."""

    EDIT_BY_TOKEN = auto()  # free of the channel's rate limit
    EDIT_OR_POST = auto()  # through the channel, posting only if there is no message to edit
    POST_AFRESH = auto()  # and delete the old message
    NOTHING = auto()  # until the next press on the message brings a token


def choose_write(placement: Placement, on_screen: OnScreen, access: Access, has_token: bool) -> Write:
    """Return whether to edit a message by token, edit it in its channel, post it afresh, or leave it."""
    if on_screen is OnScreen.EPHEMERAL:
        access = Access.NONE
    must_come_into_view = placement is Placement.IN_VIEW and on_screen is not OnScreen.IN_VIEW
    should_move = placement is Placement.AFRESH or must_come_into_view
    if should_move and access is Access.POST:
        return Write.POST_AFRESH
    if has_token:
        return Write.EDIT_BY_TOKEN
    if access is Access.POST or (access is Access.EDIT and on_screen is not OnScreen.MISSING):
        return Write.EDIT_OR_POST
    return Write.NOTHING
