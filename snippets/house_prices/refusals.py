"""Say no clearly: every refusal has one shape and names the field at fault."""

import asyncio
import contextlib
from typing import Any

from fastapi import Request, Response
from pydantic_core import to_json
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from snippets.house_prices.messages import HouseError

MOST_BODY_BYTES = 4_000_000
MOST_DRAINED_BYTES = 200_000_000
MOST_DRAIN_SECONDS = 10.0


def json_reply(content: Any, status: int = 200) -> Response:
    return Response(to_json(content), status, media_type="application/json")


def refuse_houses(error: HouseError, language: str, batch: bool) -> Response:
    problems = [
        problem.told(language, f"houses.{i}" if batch else "")
        for i, problem in error.problems
    ]
    return json_reply({"errors": problems}, 422)


async def refuse_invalid(request: Request, error: Any) -> Response:
    """The first twenty faults. The input is not echoed: it may not be valid JSON."""
    problems = []
    for fault in error.errors()[:20]:
        field, message = ".".join(map(str, fault["loc"][1:])), fault["msg"]
        if fault["type"] == "json_invalid":
            field, message = "", f"Not valid JSON at character {field}"
        elif fault["type"] == "extra_forbidden":
            message = "No such field. /docs lists the fields"
        elif not field:
            message = "Send a JSON object, with Content-Type: application/json"
        problems.append({"field": field or "body", "message": message})
    return json_reply({"errors": problems}, 422)


async def refuse_request(request: Request, error: Any) -> Response:
    """A wrong address or method, or a body that cannot be decoded."""
    field = {404: "path", 405: "method"}.get(error.status_code, "body")
    problem = {"field": field, "message": f"{error.detail}. See /docs"}
    reply = json_reply({"errors": [problem]}, error.status_code)
    reply.headers.update(error.headers or {})
    return reply


async def drain_body(receive: Receive) -> None:
    """Read the rest of a body and throw it away, within limits of size and time.

    Many clients read no answer until they have sent everything. If the connection
    closed before that, they would report a broken pipe and never see the refusal.
    """
    size, more = 0, True
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(MOST_DRAIN_SECONDS):
            while more and size <= MOST_DRAINED_BYTES:
                message = await receive()
                size += len(message.get("body", b""))
                more = message.get("more_body", False)


class BodyLimit:
    """Keep at most MOST_BODY_BYTES of a body, whether or not it states its length."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        body, more = bytearray(), True
        headers = dict(scope["headers"])
        stated = int(headers.get(b"content-length", 0))
        while more and max(stated, len(body)) <= MOST_BODY_BYTES:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body += message.get("body", b"")
            more = message.get("more_body", False)
        if max(stated, len(body)) > MOST_BODY_BYTES:
            # A client that asked leave to send, as curl does, has sent nothing yet.
            asked = not body and headers.get(b"expect", b"").lower() == b"100-continue"
            if more and not asked and stated <= MOST_DRAINED_BYTES:
                await drain_body(receive)
            text = f"Over {MOST_BODY_BYTES:,} bytes. Send fewer houses at a time"
            reply = json_reply({"errors": [{"field": "body", "message": text}]}, 413)
            reply.headers["connection"] = "close"  # some of the body may be unread
            return await reply(scope, receive, send)

        waiting = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        await self.app(scope, replay, send)
