import pytest

from bot.chat.outgoing.placement import OnScreen, Placement, Write, choose_write
from bot.chat.outgoing.transport import Access

CASES = """
    IN_PLACE  IN_VIEW      POST  token  EDIT_BY_TOKEN
    IN_PLACE  IN_VIEW      POST  -      EDIT_OR_POST
    IN_PLACE  OUT_OF_VIEW  POST  -      EDIT_OR_POST
    IN_PLACE  MISSING      POST  -      EDIT_OR_POST
    IN_VIEW   IN_VIEW      POST  token  EDIT_BY_TOKEN
    IN_VIEW   IN_VIEW      POST  -      EDIT_OR_POST
    IN_VIEW   OUT_OF_VIEW  POST  token  POST_AFRESH
    IN_VIEW   MISSING      POST  -      POST_AFRESH
    AFRESH    IN_VIEW      POST  token  POST_AFRESH
    AFRESH    IN_VIEW      EDIT  token  EDIT_BY_TOKEN
    AFRESH    OUT_OF_VIEW  EDIT  -      EDIT_OR_POST
    IN_PLACE  OUT_OF_VIEW  EDIT  -      EDIT_OR_POST
    IN_PLACE  MISSING      EDIT  -      NOTHING
    AFRESH    IN_VIEW      NONE  token  EDIT_BY_TOKEN
    IN_PLACE  IN_VIEW      NONE  -      NOTHING
    AFRESH    EPHEMERAL    POST  token  EDIT_BY_TOKEN
    AFRESH    EPHEMERAL    POST  -      NOTHING
"""


@pytest.mark.parametrize(
    ("placement", "on_screen", "access", "token", "write"), [line.split() for line in CASES.strip().splitlines()]
)
def test_a_message_moves_only_if_it_should_and_the_bot_may_post(placement, on_screen, access, token, write):
    assert choose_write(Placement[placement], OnScreen[on_screen], Access[access], token == "token") is Write[write]
