"""Builds the web client into a wheel, so that an installed league needs no Node."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WebClientHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        # pip passes its isolated build environment in PYTHONPATH.
        paths = filter(None, [str(Path(self.root, "deploy")), os.environ.get("PYTHONPATH")])
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
        if subprocess.run([sys.executable, "-m", "tools.web", "build"], cwd=self.root, env=environment).returncode:
            sys.exit("The web client could not be built. The cause is above.")
