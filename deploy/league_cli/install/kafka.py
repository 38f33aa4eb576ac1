"""Kafka's jars, fetched by Maven so that the user's mirrors and proxies apply."""

import os
import re
from pathlib import Path

from rich.console import Console

from league_cli.errors import CommandError
from league_cli.install.cache import installing
from league_cli.install.conda import JAVA
from league_cli.install.trust import write_trust_store
from league_cli.output import say
from league_cli.stack.spawning import ProgramFailed, run_to_end

VERSION = "4.4.0"
ARTIFACTS = (
    ("org.apache.kafka", "kafka_2.13", VERSION),
    # Kafka logs nothing without a binding. The version is that of the log4j-core which it brings.
    ("org.apache.logging.log4j", "log4j-slf4j-impl", "2.25.5"),
)
COPY_DEPENDENCIES = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies"


def jars_folder(cache: Path) -> Path:
    return cache / f"kafka-{VERSION}"


def java_home(cache: Path) -> Path:
    return JAVA.folder(cache) / "lib/jvm"


async def install_kafka(cache: Path, downloads: Path) -> None:
    say(f"Installing Kafka {VERSION} into {jars_folder(cache)}")
    (downloads / "pom.xml").write_text(_project())
    options = [*await write_trust_store(java_home(cache) / "bin/java", downloads), "-XX:TieredStopAtLevel=1"]
    environment = os.environ | {
        "JAVA_HOME": str(java_home(cache)),
        "MAVEN_OPTS": " ".join([*options, os.environ.get("MAVEN_OPTS", "")]),
    }
    command: list[str | Path] = [JAVA.folder(cache) / "bin/mvn", "--batch-mode", "--strict-checksums"]
    # A repository of its own, so that nothing of a failed attempt is remembered.
    command += [f"-Dmaven.repo.local={downloads / 'maven'}", f"-DoutputDirectory={jars_folder(cache)}"]
    command += ["-DincludeScope=runtime", COPY_DEPENDENCIES]

    with installing(jars_folder(cache)), Console().status("Starting Maven") as spinner:

        def show(line: str) -> None:
            if fetched := re.search(r"Downloaded from .*/([\w.-]+) ", line):
                spinner.update(fetched[1])

        try:
            await run_to_end("Maven", command, cwd=downloads, environment=environment, on_line=show)
        except ProgramFailed as failure:
            errors = [line.removeprefix("[ERROR]").strip() for line in failure.lines if line.startswith("[ERROR]")]
            raise CommandError(
                f"Could not download Kafka: {' '.join(filter(None, errors[:3])) or failure}\n"
                "Check the network and try again. Maven takes mirrors and proxies from ~/.m2/settings.xml."
            ) from failure


def _project() -> str:
    def coordinates(group: str, artifact: str, version: str) -> str:
        return f"<groupId>{group}</groupId><artifactId>{artifact}</artifactId><version>{version}</version>"

    dependencies = "".join(f"<dependency>{coordinates(*each)}</dependency>" for each in ARTIFACTS)
    return (
        f"<project><modelVersion>4.0.0</modelVersion>{coordinates('blockzero', 'broker', '1')}"
        f"<dependencies>{dependencies}</dependencies></project>"
    )
