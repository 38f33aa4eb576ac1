"""Builds or checks the web client, with Node from conda-forge if PATH has no suitable one."""

import argparse
import asyncio
import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from league_cli.errors import CommandError
from league_cli.install.cache import cache_folder, exclusive_access, is_installed
from league_cli.install.conda import NODE, install_program

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "services/gateway/web"
BUILT_FROM = ROOT / "services/gateway/league_gateway/static/.built-from"


def suits_vite(node_version: str) -> bool:
    found = re.match(r"v(\d+)\.(\d+)", node_version)
    version = (int(found[1]), int(found[2])) if found else (0, 0)
    return (20, 19) <= version < (21, 0) or version >= (22, 12)


def _printed_version(program: str) -> str:
    if not shutil.which(program):
        return ""
    return subprocess.run([program, "--version"], capture_output=True, text=True, check=False).stdout


async def _install_node(cache: Path) -> None:
    async with exclusive_access(cache) as downloads:
        if not is_installed(NODE.folder(cache)):
            await install_program(NODE, cache, downloads, os.environ.get("LEAGUE_STACK_CONDA_CHANNEL", "conda-forge"))


def path_with_node() -> str:
    path = os.environ.get("PATH", os.defpath)
    if suits_vite(_printed_version("node")) and shutil.which("npm"):
        return path
    if not is_installed(NODE.folder(cache_folder())):
        asyncio.run(_install_node(cache_folder()))
    return f"{NODE.folder(cache_folder()) / 'bin'}{os.pathsep}{path}"


def sources_digest(web: Path) -> str:
    digest = hashlib.sha256()
    for top in sorted(each for each in web.iterdir() if each.name != "node_modules"):
        for file in sorted(each for each in (top, *top.rglob("*")) if each.is_file()):
            digest.update(f"{file.relative_to(web)}\0".encode() + file.read_bytes())
    return digest.hexdigest()


def run_script(*script: str) -> None:
    environment = os.environ | {"PATH": path_with_node()}
    # npm writes this file last.
    installed = WEB / "node_modules/.package-lock.json"
    current = installed.exists() and installed.stat().st_mtime >= (WEB / "package-lock.json").stat().st_mtime
    steps = [] if current else [["npm", "ci", "--no-audit", "--no-fund"]]
    for command in (*steps, ["npm", "run", "--silent", *script]):
        if subprocess.run(command, cwd=WEB, env=environment, check=False).returncode:
            raise CommandError(f"`{' '.join(command)}` failed in {WEB}. The cause is above.")


def build() -> None:
    """Does nothing if the built client is that of the present sources."""
    digest = sources_digest(WEB)
    if not BUILT_FROM.exists() or BUILT_FROM.read_text() != digest:
        print("Building the web client", flush=True)
        run_script("build", "--", "--logLevel=warn")
        BUILT_FROM.write_text(digest)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["build", "check"])
    try:
        if parser.parse_args().action == "build":
            build()
        else:
            run_script("check")
    except CommandError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
