"""Installs whichever servers a league needs and the cache lacks."""

from pathlib import Path

from league_cli.install.cache import exclusive_access, is_installed
from league_cli.install.conda import JAVA, POSTGRES, PROMETHEUS, REDIS, install_program
from league_cli.install.kafka import install_kafka, jars_folder
from league_cli.stack.settings import Stack


async def install_servers(stack: Stack, cache: Path) -> None:
    existing = {POSTGRES: stack.database_url, REDIS: stack.redis_url, JAVA: stack.kafka_servers}
    programs = [program for program, address in existing.items() if not address]
    programs += [PROMETHEUS] if stack.monitoring else []

    def lacks_kafka() -> bool:
        return JAVA in programs and not is_installed(jars_folder(cache))

    if all(is_installed(program.folder(cache)) for program in programs) and not lacks_kafka():
        return
    async with exclusive_access(cache) as downloads:
        for program in programs:
            if not is_installed(program.folder(cache)):
                await install_program(program, cache, downloads, stack.conda_channel)
        if lacks_kafka():
            await install_kafka(cache, downloads)
