"""Sending a document privately."""

from bot.chat.handling.request import Request
from bot.chat.text.language import Language, Words
from bot.chat.text.reply import Reply, Upload
from bot.game.values import Document


async def send(request: Request, document: Document, introduction: Words) -> None:
    def view(_: Language) -> Reply:
        otherwise = _(
            "I cannot send that file here: I lack Attach Files, or Discord refuses it. Ask me in a direct message."
        )
        return Reply(introduction(_), upload=Upload(*document, otherwise=otherwise))

    await request.tell(view)
