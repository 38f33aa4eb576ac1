import shutil
import subprocess
import sys
from pathlib import Path

import pytest

UNITS = Path(__file__).parents[2] / "deploy/server"


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="this machine has no systemd")
def test_systemd_finds_nothing_wrong_with_the_units(tmp_path):
    # It checks that each program exists.
    for unit in UNITS.glob("league*"):
        text = unit.read_text().replace("/opt/league/current/bin", str(Path(sys.executable).parent))
        (tmp_path / unit.name).write_text(text)
    command = ["systemd-analyze", "verify", "--recursive-errors=no", *tmp_path.iterdir()]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    # An unknown setting is only a warning.
    assert (len(command), done.returncode, done.stderr) == (6, 0, "")


@pytest.mark.parametrize("failing", ["nothing", "git pull", "make installed", "systemctl start"])
def test_the_guides_upgrade_switches_versions_only_if_every_step_before_succeeds(tmp_path, failing):
    guide = (UNITS.parents[1] / "docs/server.md").read_text()
    steps = guide.partition("## Upgrade")[2].split("```")[1].removeprefix("sh").replace("/opt/league", str(tmp_path))
    (tmp_path / "source").mkdir()
    stand_ins = "".join(
        f'{name}() {{ echo new; [ "{name} $1" != "{failing}" ]; }}\n' for name in ("git", "make", "systemctl")
    )
    subprocess.run(["sh", "-c", stand_ins + steps], capture_output=True, timeout=60)
    assert (tmp_path / "current").is_symlink() == (failing == "nothing")
