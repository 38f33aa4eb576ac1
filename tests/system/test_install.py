"""Installing the league, and the league installing its servers."""

import asyncio
import os
import pwd
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil
import pytest

from league_cli.install.cache import cache_folder, exclusive_access, is_installed
from league_cli.install.conda import JAVA, POSTGRES, REDIS, CondaProgram, install_program
from league_cli.install.kafka import jars_folder
from tests.support.launching import descendants, failure_of, play_a_rated_result, survivors
from tests.support.waiting import eventually

CHECKOUT = Path(__file__).resolve().parents[2]
UV = Path(sys.executable).parent / "uv"
AS_NOBODY = """
import os, pwd, sys
user = pwd.getpwnam("nobody")
os.chdir("/"), os.setgroups([]), os.setgid(user.pw_gid), os.setuid(user.pw_uid)
os.execv(sys.argv[1], sys.argv[1:])
"""


class BrokenMirror(ThreadingHTTPServer):
    """Has nothing; or, while `stalls`, never answers."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), self.Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/mirror"
        self.stalls = False
        self.asked, self.closing = threading.Event(), threading.Event()

    def maven_arguments(self, folder):
        mirror = f"<mirror><id>broken</id><mirrorOf>*</mirrorOf><url>{self.url}</url></mirror>"
        (folder / "settings.xml").write_text(f"<settings><mirrors>{mirror}</mirrors></settings>")
        return f"--settings {folder / 'settings.xml'}"

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.asked.set()
            if self.server.stalls:
                self.server.closing.wait()
            else:
                self.send_error(404)

        do_HEAD = do_GET


@pytest.fixture
def mirror():
    with BrokenMirror() as server:
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def outside():
    """A folder outside the checkout that every user can enter, as pytest's own are not."""
    with tempfile.TemporaryDirectory(prefix="league-install-") as name:
        Path(name).chmod(0o755)
        yield Path(name).resolve()


@pytest.fixture
def uninstalled(fresh_league, outside):
    """A league that has not started, has no settings file, and whose cache is empty."""
    league = fresh_league(data=outside / "home/data", start=False, cups=True)
    league.environment["LEAGUE_CACHE"] = str(outside / "cache")
    yield league
    league.stop()


def run(*command, **variables):
    environment = os.environ | {"UV_SYSTEM_CERTS": "1"} | variables
    done = subprocess.run(command, cwd="/", env=environment, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr


def plays_a_game_and_serves_the_client(league):
    play_a_rated_result(league)
    script = re.search(r'<script[^>]* src="\.?/?([^"]+)"', league.http.get(league.url).text)
    assert "javascript" in league.http.get(f"{league.url}/{script[1]}").headers["content-type"]


def test_a_failed_download_is_named(uninstalled, mirror):
    uninstalled.environment["LEAGUE_STACK_CONDA_CHANNEL"] = mirror.url
    printed = failure_of(uninstalled)
    assert "Could not download PostgreSQL" in printed
    assert mirror.url in printed


@pytest.mark.usefixtures("league")
def test_a_failed_download_of_kafka_is_named(uninstalled, mirror, outside):
    (outside / "cache").mkdir()
    for program in (POSTGRES, REDIS, JAVA):
        program.folder(outside / "cache").symlink_to(program.folder(cache_folder()))
    uninstalled.environment["MAVEN_ARGS"] = mirror.maven_arguments(outside)
    printed = failure_of(uninstalled)
    assert "Could not download Kafka" in printed
    assert mirror.url in printed
    assert not is_installed(jars_folder(outside / "cache"))


def test_a_stalled_download_can_be_stopped(uninstalled, mirror, outside):
    mirror.stalls = True
    uninstalled.environment["LEAGUE_STACK_CONDA_CHANNEL"] = mirror.url
    launcher = uninstalled.launch()
    assert mirror.asked.wait(120), uninstalled.output()
    launcher.terminate()
    assert launcher.wait(60) == 0
    assert "Installing PostgreSQL" in uninstalled.output()
    assert not is_installed(POSTGRES.folder(outside / "cache"))


@pytest.mark.skipif(os.geteuid() != 0, reason="only as root does PostgreSQL run as another user")
def test_a_folder_that_keeps_postgres_from_its_programs_is_named(uninstalled, outside):
    outside.chmod(0o700)
    assert f"chmod o+x {outside}" in failure_of(uninstalled)


def python_for_everyone(folder):
    """This run's own may be in root's home. It is also a newer one than the oldest supported."""
    python = CondaProgram("Python", ("python=3.13",))

    async def install():
        async with exclusive_access(folder) as downloads:
            await install_program(python, folder, downloads, "conda-forge")

    # On a thread of its own, because Playwright may keep an event loop running on this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, install()).result()
    return python.folder(folder) / "bin/python"


@pytest.mark.long
def test_an_ordinary_user_runs_the_wheel_after_an_interrupted_install(uninstalled, mirror, outside):
    league, home = uninstalled, outside / "home"
    run(UV, "build", "--wheel", "--python", sys.executable, "--out-dir", outside / "dist", CHECKOUT)
    (wheel,) = (outside / "dist").glob("*.whl")
    run(UV, "venv", "--python", python_for_everyone(outside / "python"), outside / "venv")
    run(UV, "pip", "install", "--python", outside / "venv", "--constraint", CHECKOUT / "requirements.lock", wheel)
    home.mkdir(mode=0o700)
    league.command = [outside / "venv/bin/league"]
    if os.geteuid() == 0:
        os.chown(home, pwd.getpwnam("nobody").pw_uid, -1)
        league.command = [sys.executable, "-c", AS_NOBODY, *league.command]
    del league.environment["LEAGUE_CACHE"]
    league.environment |= {"HOME": str(home), "XDG_CACHE_HOME": ""}
    cache = home / ".cache/blockzero"

    mirror.stalls = True
    usual = league.environment
    league.environment = usual | {"MAVEN_ARGS": mirror.maven_arguments(outside)}
    launcher = league.launch()
    eventually(lambda: mirror.asked.is_set() or launcher.poll() is not None, "Maven starts", seconds=900)
    assert mirror.asked.is_set(), league.output()
    family = descendants(league)
    launcher.kill()
    league.stop()
    eventually(lambda: not survivors(family), "Maven dies with the launcher")
    (jars_folder(cache) / "half-written.jar").write_bytes(b"PK")

    league.environment = usual
    league.start()
    assert re.findall(r"Installing (\w+)", league.output()) == ["Kafka"]
    assert not (jars_folder(cache) / "half-written.jar").exists()
    assert all(psutil.Process(league.pid(name)).uids().real != 0 for name in league.names)
    plays_a_game_and_serves_the_client(league)


@pytest.mark.skipif(not (CHECKOUT / ".git").exists(), reason="this is not a git checkout")
@pytest.mark.long
def test_pip_installs_the_last_commit_from_git_on_a_machine_without_node(fresh_league, outside):
    (outside / "bin").mkdir()
    for program in ("git", "sh", "uname"):
        (outside / "bin" / program).symlink_to(shutil.which(program))
    run(sys.executable, "-m", "venv", outside / "venv")
    run(outside / "venv/bin/pip", "install", "--no-compile", f"git+{CHECKOUT.as_uri()}", PATH=str(outside / "bin"))
    league = fresh_league(start=False)
    league.command = [outside / "venv/bin/league"]
    league.start()
    plays_a_game_and_serves_the_client(league)
    league.stop()
