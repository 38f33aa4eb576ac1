"""`league bench`."""

import importlib
import inspect
import json
import pkgutil
from collections.abc import Callable
from typing import Annotated

import typer

import league_cli.bench
from league_cli.bench import Figures
from league_cli.errors import CommandError
from league_cli.output import say
from league_runtime.open_files import raise_open_file_limit
from league_runtime.refusal import Refusal


def bench(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Which benchmark, such as queue.")],
    as_json: Annotated[bool, typer.Option("--json", help='Print {"figures": {...}}.')] = False,
    size: Annotated[int | None, typer.Option(help="For lists: how many matches, instead of a million.")] = None,
) -> None:
    """Run one benchmark, on a sandbox of its own."""
    benchmarks = _benchmarks()
    if name not in benchmarks:
        raise CommandError(f"There is no benchmark {name!r}. Choose one of: {', '.join(benchmarks)}.")
    options = {} if size is None else {"size": size}
    if options.keys() - inspect.signature(benchmarks[name]).parameters:
        raise CommandError(f"The benchmark {name} has one size only. Leave out --size.")
    raise_open_file_limit()
    try:
        figures = {figure: round(value, 3) for figure, value in benchmarks[name](**options).items()}
    except Refusal as refusal:
        raise CommandError(f"The benchmark's league answered {refusal.status}: {refusal.detail}") from refusal
    if as_json:
        say(json.dumps({"figures": figures}))
    else:
        width = max(map(len, figures))
        say("\n".join(f"{figure:{width}}  {value:g}" for figure, value in figures.items()))


def _benchmarks() -> dict[str, Callable[..., Figures]]:
    names = [module.name for module in pkgutil.iter_modules(league_cli.bench.__path__)]
    modules = {name: importlib.import_module(f"league_cli.bench.{name}") for name in names}
    return {name: module.measure for name, module in modules.items() if hasattr(module, "measure")}
