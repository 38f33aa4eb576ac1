"""Settings: one TOML file, a section for each reader, and the environment on top.

`k = 24` under `[rating]` and `LEAGUE_RATING_K=24` say the same. `LEAGUE_CONFIG` names the file.
"""

import difflib
import json
import os
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, EnvSettingsSource
from pydantic_settings import SettingsError as UnreadableValue

from league_runtime.kafka_access import KafkaAccess
from league_runtime.section import Section

CONFIG_VARIABLE = "LEAGUE_CONFIG"

S = TypeVar("S", bound=Section)


class SettingsError(Exception):
    """A setting is wrong. The message names it."""


class Site(Section):
    """`[site]`: how the league appears from outside."""

    public_url: str = "http://127.0.0.1:8000"
    # Further addresses under which people reach the league. A sign-in signed for any other is refused.
    origins: tuple[str, ...] = ()
    relays: tuple[str, ...] = ("wss://relay.damus.io", "wss://nos.lol", "wss://relay.primal.net")
    sandbox: bool = False
    demo: bool = False

    @field_validator("public_url")
    @classmethod
    def _without_final_slash(cls, url: str) -> str:
        """Links are made by adding a path."""
        return url.rstrip("/")


class Wiring(KafkaAccess):
    """`[wiring]`: how one process reaches the others. `league up` fills it in."""

    service_token: SecretStr
    redis_url: SecretStr
    # The gRPC addresses of every copy of each service.
    peers: dict[str, tuple[str, ...]]
    # Whether each of those is a DNS name, every IPv4 address of which is a copy.
    discover_peers: bool = False
    # For the gateway this is the public HTTP address; for the others, gRPC.
    listen: str
    # The address under which peers reach this copy, if it is not `listen`.
    advertise: str = ""
    metrics_listen: str = ""
    database_url: SecretStr = SecretStr("")
    log_level: Literal["debug", "info", "warning", "error"] = "info"


def read_file(path: Path | None = None) -> dict[str, Any]:
    """The settings file at `path` or `LEAGUE_CONFIG`; empty if neither names one."""
    if path is None:
        if not (named := os.environ.get(CONFIG_VARIABLE)):
            return {}
        path = Path(named)
    try:
        data = path.read_bytes()
        # Windows editors save with a byte order mark, and some as UTF-16.
        return tomllib.loads(data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"))
    except OSError as error:
        raise SettingsError(f"The settings file {path} cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise SettingsError(f"The settings file {path} is not UTF-8. Save it as UTF-8.") from error
    except tomllib.TOMLDecodeError as error:
        raise SettingsError(f"The settings file {path} is not valid TOML: {error}.") from error


def load(name: str, section: type[S], file: Mapping[str, Any] | None = None) -> S:
    """One section, from the file and the environment. Raises `SettingsError` for a wrong or unknown setting."""
    values = (read_file() if file is None else file).get(name, {})
    if not isinstance(values, dict):
        raise SettingsError(f"`{name}` in the settings file must be a section, [{name}].")
    prefix = variable(name, "")
    for key in (each.removeprefix(prefix).lower() for each in os.environ if each.startswith(prefix)):
        if key not in section.model_fields:
            raise SettingsError(f"{variable(name, key)} is not a setting.{suggest(key, section.model_fields)}")
    try:
        readable: type[BaseSettings] = type(section.__name__, (section, BaseSettings), {"__module__": __name__})
        return section.model_validate(values | EnvSettingsSource(readable, env_prefix=prefix)())
    except UnreadableValue as error:
        raise SettingsError(f"{prefix}…: {error}. Lists and tables are written as JSON.") from error
    except ValidationError as error:
        raise SettingsError(" ".join(_explain(name, section, fault) for fault in error.errors())) from error


def load_for_process(name: str, section: type[S]) -> tuple[S, Site, Wiring]:
    """All that one service reads. A wrong setting ends the process with its name."""
    try:
        file = read_file()
        return load(name, section, file), load("site", Site, file), load("wiring", Wiring, file)
    except SettingsError as error:
        raise SystemExit(str(error)) from None


def variable(section: str, key: str) -> str:
    return f"LEAGUE_{section}_{key}".upper().replace("-", "_")


def as_environment(section: str, values: Mapping[str, object]) -> dict[str, str]:
    """The variables from which a child process reads these settings."""
    return {variable(section, k): v if isinstance(v, str) else json.dumps(v) for k, v in values.items()}


def suggest(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word, list(known), n=1)
    return f" Did you mean {close[0]}?" if close else ""


def _explain(name: str, section: type[Section], fault: Mapping[str, Any]) -> str:
    message = fault["msg"].removeprefix("Value error, ").rstrip(".")
    if not fault["loc"]:
        return f"The settings under [{name}] are wrong: {message}."
    key = str(fault["loc"][0])
    label = variable(name, key) if variable(name, key) in os.environ else f"{name}.{key}"
    if fault["type"] == "extra_forbidden" and len(fault["loc"]) == 1:
        return f"{label} is not a setting.{suggest(key, section.model_fields)}"
    if fault["type"] == "missing":
        return f"The setting {label} is missing."
    return f"The setting {label} is wrong: {message}."
