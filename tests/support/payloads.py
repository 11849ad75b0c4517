"""Holds outgoing payloads to Discord's limits, and to its OpenAPI schema if DISCORD_OPENAPI names a copy."""

import json
import os
import re
from functools import cache
from pathlib import Path

import jsonschema

_shapes_checked = set()


def check(method, path, body):
    if not body:
        return
    message = body.get("data", body) if isinstance(body, dict) else {}
    if "custom_id" in message:
        _check_form(message)
    elif "components" in message:
        _check_limits(message)
    if method == "PUT" and path.endswith("/commands"):
        assert len(body) <= 100
        assert all(_checked_size(command) <= 8000 for command in body)
    # Validation is slow, so payloads that differ only in their words are validated once.
    shape = (
        method,
        re.sub(r"/[^/]*\d[^/]*", "/id", path),
        re.sub(r': "(?:[^"\\]|\\.)+"|true|false', "", json.dumps(body)),
    )
    if os.environ.get("DISCORD_OPENAPI") and shape not in _shapes_checked:
        _shapes_checked.add(shape)
        as_specified = json.loads(json.dumps(body), object_hook=_with_schema_types)
        error = jsonschema.exceptions.best_match(_validator(method, path).iter_errors(as_specified))
        assert error is None, f"{method} {path}: {error.json_path}: {error.message}"


def _with_schema_types(fields):
    """The schema wants ids as strings and permissions as a number. discord.py sends some the other way."""
    for key, value in fields.items():
        if key in ("id", "recipient_id"):
            fields[key] = str(value)
        elif key == "users":
            fields[key] = [str(each) for each in value]
        elif key == "permissions":
            fields[key] = int(value)
    return fields


def _length(text):
    return len(text.encode("utf-16-le")) // 2


def _check_limits(message):
    challenged = re.match(r"<@(\d+)>", message["content"] or "") if "⚔️" in str(message) else None
    assert message["allowed_mentions"] in ({"parse": []}, challenged and {"parse": [], "users": [int(challenged[1])]})
    assert _length(message["content"] or "") <= 2000
    assert message["content"] or message["embeds"]
    for embed in message["embeds"]:
        assert _length(embed["title"]) <= 256
        assert _length(embed["description"]) <= 4096
    rows = [row["components"] for row in message["components"]]
    ids = [item["custom_id"] for row in rows for item in row]
    assert len(rows) <= 5
    assert all(1 <= len(row) <= 5 for row in rows)
    assert len(set(ids)) == len(ids)
    assert all(len(custom_id) <= 100 for custom_id in ids)
    for item in (item for row in rows for item in row):
        assert _length(item.get("label", "")) <= 80
        assert _length(item.get("placeholder", "")) <= 150
        options = item.get("options", [])
        assert len({option["value"] for option in options}) == len(options) <= 25
        assert all(1 <= _length(option[key]) <= 100 for option in options for key in ("label", "value"))


def _check_form(form):
    assert 1 <= len(form["custom_id"]) <= 100
    assert 1 <= _length(form["title"]) <= 45
    assert 1 <= len(form["components"]) <= 5
    for label in form["components"]:
        box = label["component"]
        assert 1 <= _length(label["label"]) <= 45
        assert _length(label.get("description") or "") <= 100
        assert _length(box.get("placeholder") or "") <= 100
        assert len(box.get("value") or "") <= box["max_length"] <= 4000


def _checked_size(part):
    """Of a command, option or choice, with all that it holds. Each text counts in its longest language."""
    size = len(str(part.get("value", "")))
    for key, limit in (("name", 100 if "value" in part else 32), ("description", 100)):
        if key in part:
            lengths = [_length(text) for text in (part[key], *(part.get(f"{key}_localizations") or {}).values())]
            assert 1 <= min(lengths) <= max(lengths) <= limit, part[key]
            size += max(lengths)
    inner = part.get("options") or part.get("choices") or []
    assert len({each["name"] for each in inner}) == len(inner) <= 25
    return size + sum(map(_checked_size, inner))


@cache
def _specification():
    return json.loads(Path(os.environ["DISCORD_OPENAPI"]).read_text())


def _validator(method, path):
    specification = _specification()
    template = next(
        template
        for template, operations in specification["paths"].items()
        if method.lower() in operations and re.fullmatch(re.sub(r"{\w+}", "[^/]+", template), path)
    )
    schema = specification["paths"][template][method.lower()]["requestBody"]["content"]["application/json"]["schema"]
    return jsonschema.Draft202012Validator(schema | {"components": specification["components"]})
