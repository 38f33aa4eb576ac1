"""Reads a client's frames."""

import re
from typing import Any

import orjson

from league_runtime.refusal import Refusal

MAX_ID_LENGTH = 64
MAX_MOVE_LENGTH = 100
MAX_NUMBER = 2**31 - 1
MAX_PLACE = 1_000_000
FIGURE = re.compile(r"[a-z-]{0,20}")
MATCH_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
TOPIC = re.compile(
    r"lobby|league|season|clans|chat|disputes|tournaments|payouts"
    r"|(match|invite|player|ladder|clan|tournament|table):[\w:-]{1,100}",
    re.ASCII,
)

Frame = dict[str, Any]


def parse(text: str | bytes | None) -> Frame:
    if text is None:
        raise Refusal(400, "Frames are text, not binary.")
    try:
        frame = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise Refusal(400, f"The frame is not valid JSON: {error}.") from None
    if not isinstance(frame, dict) or not isinstance(frame.get("type"), str):
        raise Refusal(400, "A frame is a JSON object with a `type`.")
    ref = frame.get("id")
    if not (ref is None or type(ref) is int or (type(ref) is str and len(ref) <= MAX_ID_LENGTH)):
        raise Refusal(400, f"`id` is a whole number, or a string of up to {MAX_ID_LENGTH} characters.")
    return frame


def match_id(frame: Frame) -> str:
    value = frame.get("match_id")
    if not isinstance(value, str) or not MATCH_ID.fullmatch(value):
        raise Refusal(400, "`match_id` must be the id of a match.")
    return value


def topic(frame: Frame) -> str:
    value = frame.get("topic")
    if not isinstance(value, str) or not TOPIC.fullmatch(value):
        of_one = "match:ID, invite:ID, player:ID, clan:ID, tournament:ID or ladder:GAME:MODE"
        raise Refusal(400, f"`topic` is lobby, league, season, clans, chat, disputes, tournaments, payouts, {of_one}.")
    return value


def move(frame: Frame) -> str:
    value = frame.get("move")
    if not isinstance(value, str) or len(value) > MAX_MOVE_LENGTH:
        raise Refusal(400, f"`move` must be a string of up to {MAX_MOVE_LENGTH} characters.")
    return value


def place(frame: Frame) -> int:
    value = frame.get("y")
    if type(value) is not int or abs(value) > MAX_PLACE:
        raise Refusal(400, f"`y` must be a whole number from {-MAX_PLACE} to {MAX_PLACE}.")
    return value


def figure(frame: Frame) -> str:
    value = frame.get("figure", "")
    if not isinstance(value, str) or not FIGURE.fullmatch(value):
        raise Refusal(400, "`figure` has up to 20 lower-case letters and hyphens.")
    return value


def count(frame: Frame, name: str) -> int:
    value = frame.get(name)
    if type(value) is not int or not 0 <= value <= MAX_NUMBER:
        raise Refusal(400, f"`{name}` must be a whole number, from 0.")
    return value
