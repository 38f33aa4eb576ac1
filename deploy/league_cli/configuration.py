"""Every section of the settings, checked at once, so that a mistake is named before anything starts."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import Field, SecretStr

from league_cli.install.cache import CACHE_VARIABLE
from league_cli.services import SERVICES, settings_class
from league_cli.stack.settings import Stack
from league_runtime.section import Section
from league_runtime.settings import CONFIG_VARIABLE, SettingsError, Site, Wiring, load, read_file, suggest, variable

DEFAULT_FILE = "league.toml"


class PartialWiring(Wiring):
    """`[wiring]` before the launcher, or each container's environment, has completed it."""

    service_token: SecretStr = SecretStr("")
    redis_url: SecretStr = SecretStr("")
    peers: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    listen: str = ""


@dataclass(frozen=True)
class Configuration:
    path: Path | None
    file: Mapping[str, Any]
    stack: Stack
    site: Site
    wiring: PartialWiring
    services: Mapping[str, Section]

    @property
    def sections(self) -> dict[str, Section]:
        return {"stack": self.stack, "site": self.site, "wiring": self.wiring, **self.services}


def find_file(named: Path | None, data: Path) -> Path | None:
    if named:
        return named
    if from_environment := os.environ.get(CONFIG_VARIABLE):
        return Path(from_environment)
    return data / DEFAULT_FILE if os.path.lexists(data / DEFAULT_FILE) else None


def load_configuration(named: Path | None, data: Path) -> Configuration:
    path = find_file(named, data)
    file = read_file(path) if path else {}
    classes: dict[str, type[Section]] = {"stack": Stack, "site": Site, "wiring": PartialWiring}
    classes |= {service: settings_class(service) for service in SERVICES}
    _refuse_unknown_sections(file, classes)
    _refuse_stray_variables(os.environ, classes)
    return Configuration(
        path,
        file,
        load("stack", Stack, file),
        load("site", Site, file),
        load("wiring", PartialWiring, file),
        {service: load(service, classes[service], file) for service in SERVICES},
    )


def _refuse_unknown_sections(file: Mapping[str, Any], classes: Mapping[str, type[Section]]) -> None:
    for name in (each for each in file if each not in classes):
        if homes := [f"[{section}]" for section, known in classes.items() if name in known.model_fields]:
            raise SettingsError(f"The setting {name} belongs under {' or '.join(homes)}.")
        hint = suggest(name.lower(), classes) or f" The sections are {', '.join(classes)}."
        raise SettingsError(f"[{name}] is not a section of the settings.{hint}")


def _refuse_stray_variables(names: Iterable[str], classes: Mapping[str, type[Section]]) -> None:
    known = [variable(name, key) for name, section in classes.items() for key in section.model_fields]
    known += [CONFIG_VARIABLE, CACHE_VARIABLE]
    for name in names:
        if name.startswith("LEAGUE_") and name not in known:
            raise SettingsError(f"The environment variable {name} is not a setting.{suggest(name, known)}")
