"""What `league up` was asked for: its flags laid over the settings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from league_cli.configuration import Configuration
from league_cli.errors import CommandError
from league_cli.stack.addresses import as_origin


@dataclass(frozen=True)
class Options:
    configuration: Configuration
    sandbox: bool
    host: str
    port: int
    public_url: str | None
    origins: tuple[str, ...]
    admins: tuple[str, ...]


def combine(
    configuration: Configuration,
    *,
    sandbox: bool = False,
    host: str | None = None,
    port: int | None = None,
    public_url: str | None = None,
    admins: Sequence[str] = (),
    monitoring: bool = False,
) -> Options:
    if monitoring:
        configuration = replace(configuration, stack=configuration.stack.model_copy(update={"monitoring": True}))
    site, stack = configuration.site, configuration.stack
    if wired := sorted(configuration.wiring.model_fields_set - {"log_level"}):
        raise CommandError(f"`league up` sets wiring.{wired[0]} itself. Existing servers are named under [stack].")
    sandbox = sandbox or site.sandbox
    if site.demo and not sandbox:
        raise CommandError("The setting site.demo lets anyone become an admin, so it needs --sandbox.")
    if public_url is not None:
        public_url = as_origin(public_url, "--public-url")
    elif "public_url" in site.model_fields_set:
        public_url = as_origin(site.public_url, "The setting site.public_url")
    configured_admins = configuration.services["accounts"].model_dump()["admins"]
    return Options(
        configuration,
        sandbox,
        (host or stack.host).strip("[]"),
        port or stack.port,
        public_url,
        tuple(as_origin(each, "Each of site.origins") for each in site.origins),
        tuple(dict.fromkeys([*configured_admins, *map(public_key_in_hex, admins)])),
    )


def public_key_in_hex(text: str) -> str:
    text = text.strip().lower()
    if re.fullmatch(r"[0-9a-f]{64}", text):
        return text
    if "nsec1" in text:
        raise CommandError("--admin was given a secret key (nsec). Keep that to yourself, and give its npub.")
    # Imported late: the launcher would otherwise hold this large library for life.
    from nostr_sdk import NostrSdkError, PublicKey

    try:
        return str(PublicKey.parse(text).to_hex())
    except NostrSdkError as error:
        raise CommandError(f"--admin takes a public key, as an npub or 64 hex digits, not {text!r}.") from error
