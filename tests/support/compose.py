"""The Compose file, as Compose reads it."""

import json
import os
import shutil
from pathlib import Path

from tests.support.programs import COMPOSE, installed, run

DEPLOY = Path(__file__).parents[2] / "deploy"


def copy_of_deployment(folder):
    """Without the secrets of a league that may be running from this clone."""
    private = shutil.ignore_patterns(".env", "league.toml", "music", "certificates", "backups", "*.py", "__pycache__")
    return shutil.copytree(DEPLOY, folder / "deploy", ignore=private) / "compose"


def compose_config(folder, **variables):
    environment = {"PATH": os.defpath, "HOME": str(folder)} | variables
    return json.loads(
        run(installed(COMPOSE) / "docker-compose", "config", "--format=json", cwd=folder, env=environment)
    )
