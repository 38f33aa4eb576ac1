"""Runs `buf lint`, and `buf breaking` against the contracts of the last release."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.generate import GOOGLE_APIS, PROTO, ROOT

BUF = Path(sys.executable).parent / "buf"
RELEASED_CONTRACTS = ROOT / "released/contracts.binpb.gz"


def module_in(scratch: Path) -> Path:
    """buf would fetch the google/api protos from its registry, so it is given those that are installed."""
    module = scratch / "proto"
    shutil.copytree(PROTO, module, ignore=shutil.ignore_patterns("league_contracts"))
    (module / "google/api").mkdir(parents=True)
    for name in ("annotations", "http", "httpbody"):
        shutil.copy(GOOGLE_APIS / f"google/api/{name}.proto", module / "google/api")
    return module


def buf(module: Path, *arguments: str | Path) -> None:
    if subprocess.run([BUF, *arguments], cwd=module, check=False).returncode:
        sys.exit(f"`buf {arguments[0]}` found the faults above in proto/.")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        module = module_in(Path(scratch))
        buf(module, "lint")
        buf(module, "breaking", "--against", RELEASED_CONTRACTS)


if __name__ == "__main__":
    main()
