"""Messages as the HTTP API shows them: snake_case names, numbers for 64-bit integers, null for what is unset."""

import math
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import orjson
from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.message import Message

from league_contracts.reflection import field_options

MAX_ITEMS = 200
INTEGER_RANGES = {
    FieldDescriptor.CPPTYPE_INT32: range(-(2**31), 2**31),
    FieldDescriptor.CPPTYPE_UINT32: range(2**32),
    # What every JSON reader holds exactly.
    FieldDescriptor.CPPTYPE_INT64: range(-(2**53), 2**53),
    FieldDescriptor.CPPTYPE_UINT64: range(2**53),
}


class FormError(ValueError):
    """The JSON does not fit the message. The text names the field."""


def to_json(message: Message) -> dict[str, Any]:
    return {
        name: None if optional and not message.HasField(name) else convert(getattr(message, name))
        for name, optional, convert in _writers(message.DESCRIPTOR)
    }


@cache
def _writers(message: Descriptor) -> list[tuple[str, bool, Callable[[Any], Any]]]:
    return [(field.name, field.has_presence, _writer(field)) for field in message.fields]


def _writer(field: FieldDescriptor) -> Callable[[Any], Any]:
    if field_options(field).json:
        return lambda text: orjson.loads(text) if text else None
    if field.message_type:
        return (lambda items: [to_json(item) for item in items]) if field.is_repeated else to_json
    return list if field.is_repeated else lambda value: value


def fill(message: Message, values: Mapping[str, Any], path: str = "") -> None:
    """Sets a message's fields from JSON values, checking names, types and sizes. Null leaves a field unset."""
    fields: Mapping[str, Any] = message.DESCRIPTOR.fields_by_name
    for name, value in values.items():
        if name not in fields or field_options(fields[name]).header:
            known = ", ".join(field.name for field in message.DESCRIPTOR.fields if not field_options(field).header)
            raise FormError(f"`{path}{name[:60]}` is not a field here. The fields are: {known or 'none'}.")
        if value is not None:
            _set(message, fields[name], value, f"{path}{name}")


def _set(message: Message, field: FieldDescriptor, value: Any, path: str) -> None:
    if field.is_repeated and not (isinstance(value, list) and len(value) <= MAX_ITEMS):
        raise FormError(f"`{path}` must be a list of at most {MAX_ITEMS} items.")
    for item in value if field.is_repeated else [value]:
        if field.message_type:
            if not isinstance(item, dict):
                raise FormError(f"`{path}` must be {'a list of objects' if field.is_repeated else 'an object'}.")
            inner = getattr(message, field.name).add() if field.is_repeated else getattr(message, field.name)
            inner.SetInParent()
            fill(inner, item, f"{path}.")
        elif field.is_repeated:
            getattr(message, field.name).append(scalar(field, item, path))
        else:
            setattr(message, field.name, scalar(field, item, path))


def scalar(field: FieldDescriptor, value: Any, path: str) -> Any:
    """The value, if the field can hold it."""
    options = field_options(field)
    if options.json:
        value = orjson.dumps(value).decode()
    if field.cpp_type == field.CPPTYPE_STRING:
        if not isinstance(value, str):
            raise FormError(f"`{path}` must be a string.")
        if len(value) > options.max_length:
            raise FormError(f"`{path}` has {len(value)} characters, and may have {options.max_length}.")
        if "\0" in value:
            raise FormError(f"`{path}` may not hold a null character.")
    elif field.cpp_type == field.CPPTYPE_BOOL:
        if not isinstance(value, bool):
            raise FormError(f"`{path}` must be true or false.")
    elif type(value) not in (int, float) or not math.isfinite(value):
        raise FormError(f"`{path}` must be a number.")
    elif allowed := INTEGER_RANGES.get(field.cpp_type):
        if value != int(value) or int(value) not in allowed:
            raise FormError(f"`{path}` must be a whole number from {allowed.start} to {allowed.stop - 1}.")
        return int(value)
    return value


def from_query(message: Descriptor, pairs: list[tuple[str, str]]) -> dict[str, Any]:
    """The JSON values that a query string stands for."""
    values: dict[str, Any] = {}
    for name, text in pairs:
        field, value = message.fields_by_name.get(name), text
        if field and field.cpp_type != field.CPPTYPE_STRING:
            try:
                value = orjson.loads(text.lower())
            except ValueError:
                value = text
        if field and field.is_repeated:
            values.setdefault(name, []).append(value)
        else:
            values[name] = value
    return values
