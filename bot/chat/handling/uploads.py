"""Sending a document privately."""

from bot.chat.handling.request import Request

send = Request.send_document
