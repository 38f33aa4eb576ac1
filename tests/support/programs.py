"""Servers and tools that a test runs for itself."""

import asyncio
import subprocess
from contextlib import contextmanager

from league_cli.install.cache import cache_folder, exclusive_access, is_installed
from league_cli.install.conda import POSTGRES, CondaProgram, install_program
from league_cli.install.kafka import jars_folder, java_home
from league_cli.install.servers import install_servers
from league_cli.stack.settings import Stack

COMPOSE = CondaProgram("Docker Compose", ("docker-compose=5",))
CADDY = CondaProgram("Caddy", ("caddy=2",))


def installed(program):
    """The folder of its executables."""

    async def install():
        async with exclusive_access(cache_folder()) as downloads:
            if not is_installed(program.folder(cache_folder())):
                await install_program(program, cache_folder(), downloads, Stack().conda_channel)

    if not is_installed(program.folder(cache_folder())):
        asyncio.run(install())
    return program.folder(cache_folder()) / "bin"


def run(*command, **options):
    """What it printed."""
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@contextmanager
def running(command, log, **options):
    with log.open("ab") as output, subprocess.Popen(command, stdout=output, stderr=output, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def kafka_command(folder, settings, *format_options):
    """Formats a broker with these settings, and gives the command that starts it."""
    asyncio.run(install_servers(Stack(), cache_folder()))
    file = folder / "kafka.properties"
    settings = settings | {"log.dirs": folder / "kafka"}
    file.write_text("".join(f"{name}={value}\n" for name, value in settings.items()))
    java = [java_home(cache_folder()) / "bin/java", "-Xmx384m", "-XX:TieredStopAtLevel=1"]
    java += ["-cp", jars_folder(cache_folder()) / "*"]
    run(*java, "kafka.tools.StorageTool", "format", f"--cluster-id={'B' * 21}A", "--config", file, *format_options)
    return [*java, "kafka.Kafka", file]


def certify(folder, name, *options):
    request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2", "-subj", f"/CN={name}"]
    request += ["-config", "/dev/null", "-keyout", f"{name}.key", "-out", f"{name}.crt"]
    run(installed(POSTGRES) / "openssl", *request, *options, cwd=folder)
