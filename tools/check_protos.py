"""Runs `buf lint`, and `buf breaking` against the last release tag if there is one."""

import io
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from tools.generate import GOOGLE_APIS, PROTO, ROOT

BUF = Path(sys.executable).parent / "buf"


def complete_module(folder: Path) -> None:
    """buf would fetch the google/api protos from its registry, so it is given those that are installed."""
    (folder / "google/api").mkdir(parents=True)
    for name in ("annotations", "http", "httpbody"):
        shutil.copy(GOOGLE_APIS / f"google/api/{name}.proto", folder / "google/api")


def last_release() -> str | None:
    if not shutil.which("git"):
        return None
    command = ["git", "describe", "--tags", "--abbrev=0", "--match=v[0-9]*"]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False).stdout.strip() or None


def buf(module: Path, *arguments: str | Path) -> None:
    if subprocess.run([BUF, *arguments], cwd=module, check=False).returncode:
        sys.exit(f"`buf {arguments[0]}` found the faults above in proto/.")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        present, released = Path(scratch, "present"), Path(scratch, "released")
        shutil.copytree(PROTO, present, ignore=shutil.ignore_patterns("league_contracts"))
        complete_module(present)
        buf(present, "lint")
        if tag := last_release():
            archive = subprocess.check_output(["git", "archive", "--format=zip", f"{tag}:proto"], cwd=ROOT)
            zipfile.ZipFile(io.BytesIO(archive)).extractall(released)
            complete_module(released)
            buf(present, "breaking", "--against", released)


if __name__ == "__main__":
    main()
