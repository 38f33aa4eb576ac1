"""`league settings`."""

import tomli_w

from league_cli.commands.flags import DEFAULT_DATA, Config, Data
from league_cli.configuration import DEFAULT_FILE, load_configuration


def settings(data: Data = DEFAULT_DATA, config: Config = None) -> None:
    """Check the settings and print them all, with defaults filled in and secrets hidden."""
    configuration = load_configuration(config, data)
    printed = {name: each.model_dump(mode="json", exclude_none=True) for name, each in configuration.sections.items()}
    # Left unset, these are chosen by `league up`, so their defaults would mislead.
    for name, chosen in (("wiring", set(printed["wiring"]) - {"log_level"}), ("site", {"public_url"})):
        for key in chosen - configuration.sections[name].model_fields_set:
            printed[name].pop(key)
    # A mistyped --data would otherwise pass for a file without faults.
    if configuration.path:
        print(f"# From {configuration.path}, the environment and the defaults.")
    else:
        print(f"# There is no {data / DEFAULT_FILE}. These are from the environment and the defaults.")
    print(tomli_w.dumps(printed), end="")
