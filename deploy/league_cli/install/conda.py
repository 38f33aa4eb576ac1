"""Programs from conda-forge."""

from dataclasses import dataclass
from pathlib import Path

from league_cli.errors import CommandError
from league_cli.install.cache import installing
from league_cli.output import say

POSTGRES_MAJOR = 18


@dataclass(frozen=True)
class CondaProgram:
    title: str
    specs: tuple[str, ...]

    def folder(self, cache: Path) -> Path:
        return cache / "-".join(self.specs).replace("=", "-")


POSTGRES = CondaProgram("PostgreSQL", (f"postgresql={POSTGRES_MAJOR}",))
REDIS = CondaProgram("Redis", ("redis-server=8",))
JAVA = CondaProgram("Java and Maven", ("openjdk=25", "maven=3.9"))
PROMETHEUS = CondaProgram("Prometheus", ("prometheus=2",))
NODE = CondaProgram("Node.js", ("nodejs=24",))


async def install_program(program: CondaProgram, cache: Path, downloads: Path, channel: str) -> None:
    # Imported late: it is large, and a warm start has no use for it.
    import rattler

    say(f"Installing {program.title} into {program.folder(cache)}")
    with installing(program.folder(cache)):
        try:
            records = await rattler.solve(
                [channel],
                program.specs,
                gateway=rattler.Gateway(cache_dir=downloads / "index", show_progress=True),
                virtual_packages=rattler.VirtualPackage.detect(),
            )
            say(f"  {len(records)} packages, {sum(record.size or 0 for record in records) / 1e6:.0f} MB")
            await rattler.install(records, program.folder(cache), cache_dir=downloads / "packages")
        except Exception as error:  # rattler's exceptions have no common base
            raise CommandError(
                f"Could not download {program.title}: {str(error).strip()}\n"
                "Check the network and try again. The setting stack.conda_channel names a mirror, "
                "and SSL_CERT_FILE a private certificate authority."
            ) from error
