"""Generates the Python contracts and the client's types from proto/, and Grafana's dashboards.

With --check, only compares.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import google.api.annotations_pb2
from google.protobuf.descriptor_pb2 import FileDescriptorProto, FileDescriptorSet

from league_cli.monitoring.dashboards import dashboards
from tools.grafana import dashboard_file

ROOT = Path(__file__).resolve().parent.parent
PROTO = ROOT / "proto"
CONTRACTS = PROTO / "league_contracts"
GOOGLE_APIS = Path(google.api.annotations_pb2.__file__).parents[2]
CLIENT_TYPES = ROOT / "services/gateway/web/src/api/generated.ts"
CLIENT_WORLD = ROOT / "services/gateway/web/src/hyper/world.json"
DASHBOARDS = ROOT / "deploy/grafana/dashboards"
HEADER = "Generated from proto/ by `make generate`. Do not edit."
# Field numbers in descriptor.proto, by which comments are located.
MESSAGES, SERVICES, MEMBERS = 4, 6, 2


def compile_protos(scratch: Path) -> list[FileDescriptorProto]:
    descriptors = scratch / "descriptors.pb"
    command = [
        *(sys.executable, "-m", "grpc_tools.protoc", f"-I{PROTO}", f"-I{GOOGLE_APIS}"),
        f"--plugin=protoc-gen-mypy={Path(sys.executable).parent / 'protoc-gen-mypy'}",
        *(f"--python_out={scratch}", f"--mypy_out=quiet:{scratch}"),
        *(f"--descriptor_set_out={descriptors}", "--include_source_info"),
        *map(str, sorted(PROTO.glob("league/v1/*.proto"))),
    ]
    subprocess.run(command, check=True)
    return sorted(FileDescriptorSet.FromString(descriptors.read_bytes()).file, key=lambda file: file.name)


def comments(files: list[FileDescriptorProto]) -> dict[str, str]:
    """The comment of each message, field, service and method, as `Name` or `Name.member`."""
    found = {}
    for file in files:
        for location in file.source_code_info.location:
            match list(location.path):
                case [kind, index] if kind in (MESSAGES, SERVICES):
                    name = (file.message_type[index] if kind == MESSAGES else file.service[index]).name
                case [kind, index, part, member] if kind == MESSAGES and part == MEMBERS:
                    name = f"{file.message_type[index].name}.{file.message_type[index].field[member].name}"
                case [kind, index, part, member] if kind == SERVICES and part == MEMBERS:
                    name = f"{file.service[index].name}.{file.service[index].method[member].name}"
                case _:
                    continue
            if location.leading_comments:
                found[name] = " ".join(re.sub("buf:lint:.*", "", location.leading_comments).split())
    return found


def module_of(file: FileDescriptorProto) -> str:
    return f"{Path(file.name).stem}_pb2"


def rpc_module(files: list[FileDescriptorProto]) -> str:
    types = {f".league.v1.{m.name}": f"{module_of(file)}.{m.name}" for file in files for m in file.message_type}
    types[".google.api.HttpBody"] = "httpbody_pb2.HttpBody"
    lines = [f"# {HEADER}", '"""Every operation, typed for its callers and handlers."""', ""]
    lines += ["from google.api import httpbody_pb2", "", "from league_contracts.method import Method", ""]
    lines += [f"from . import {', '.join(module_of(file) for file in files if file.name[10:] != 'options.proto')}", ""]
    for file in files:
        for service in file.service:
            for method in service.method:
                pair = f"{types[method.input_type]}, {types[method.output_type]}"
                lines.append(f'{method.name}: Method[{pair}] = Method("{service.name}", "{method.name}", {pair})')
    return "\n".join(lines) + "\n"


def contracts(scratch: Path) -> Iterator[tuple[Path, str]]:
    files = compile_protos(scratch)
    for path in sorted(scratch.glob("league/v1/*")):
        yield CONTRACTS / path.name, re.sub(r"(from |import |')league\.v1\b", r"\1league_contracts", path.read_text())
    yield CONTRACTS / "rpc.py", rpc_module(files)
    yield CONTRACTS / "comments.json", json.dumps(comments(files), indent=1, ensure_ascii=False) + "\n"


def outputs(scratch: Path) -> Iterator[tuple[Path, str]]:
    yield from contracts(scratch)
    # Imported late, because it reads the contracts that were written just now.
    from tools.typescript import client_types
    from tools.world import client_world

    yield CLIENT_TYPES, f"// {HEADER}\n{client_types()}"
    yield CLIENT_WORLD, client_world()
    for name, dashboard in dashboards().items():
        yield DASHBOARDS / f"{name}.json", dashboard_file(name, dashboard)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    with tempfile.TemporaryDirectory() as scratch:
        for path, text in outputs(Path(scratch)):
            if path.exists() and path.read_text() == text:
                continue
            if check:
                sys.exit(f"{path.relative_to(ROOT)} is out of date. Run `make generate`.")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)


if __name__ == "__main__":
    main()
