"""Requests that Schemathesis generates from the OpenAPI document, as they are and blended into real ones.

Left alone, nearly all of them would end at "not found", or at the first field that is checked.
"""

import base64
import copy
import json
import random
import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import cycle
from unittest import SkipTest
from urllib.parse import quote

import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode

from league_contracts import rpc
from league_contracts.json_form import INTEGER_RANGES
from league_contracts.reflection import comment, field_options, methods
from league_gateway.sandbox_clock import MAX_ADVANCE_S
from tests.support.fuzzing import mutated
from tests.support.probing.samples import samples_of

# A sandbox contacts no other host, and is not asked to either. Hypothesis takes some texts from the project's source.
NAMES_A_HOST = re.compile(r"://|@[^@]*\.|lnurl1", re.IGNORECASE)
MAX_THINGS = 15
LAST_DATE_MS = 253_402_300_799_999
TEXTS = ["", " ", "0", "-1", "²", "9" * 30, "\u202e%_\\'\"{0}", "0001-01-01", "9999-12-31T23:59", "9999-12-27"]
PAGE_TOKENS = [
    base64.urlsafe_b64encode(json.dumps(key).encode()).decode()
    for n in (2**63 - 1, -(2**62))
    for key in ([n], [n, "a"], ["a", n], [n, n], [n, n, "a"], [n, n, n], ["a"], ["a", "a"])
]


class Generator:
    """`faults` lists each answer of 500 or more, and `accepted` counts each operation's answers of 200."""

    def __init__(self, league):
        self.league, self.faults, self.sent, self.accepted = league, [], 0, Counter()
        self._schema = schemathesis.openapi.from_dict(league.http.get(f"{league.url}/openapi.json").json())
        self._schema.config.generation.update(with_security_parameters=False)
        self._session = requests.Session()
        self._session.trust_env = False
        # The texts that answers have held, by the name of their field.
        self._seen = defaultdict(dict)

    def close(self):
        self._session.close()

    def probe(self, scene, method, number, examples, edges):
        """`number` seeds it. Takes so many valid and so many invalid `examples`, and up to so many `edges`."""
        chance, operation = random.Random(f"{method.name} {number}"), self._schema.find_operation_by_id(method.name)
        pairs = [(sample, each) for sample in samples_of(scene, method) for each in _callers(scene, sample)]
        extremes = list(self._extremes(method.request.DESCRIPTOR, chance))
        blends = [[each] for each in chance.sample(extremes, min(edges, len(extremes)))]
        callers = cycle([self.league.admin, scene.organiser])
        for case in _cases(operation, number, examples):
            self._send(scene, method, next(callers), _harmless(case))
            if leaves := list(_leaves(case.body if isinstance(case.body, dict) else case.query or {})):
                changes = chance.sample(leaves, min(len(leaves), chance.choice((1, 1, 2, 4))))
                blends.append(changes + chance.sample(extremes, min(len(extremes), chance.choice((0, 0, 1, 2)))))
        blends += [[]] * (examples if method.route.file_field else 1)
        chance.shuffle(blends)
        weights = [1.0] * len(pairs)
        for changes in blends:
            [index] = chance.choices(range(len(pairs)), weights)
            sample, caller = pairs[index]
            status = self._send(scene, method, caller, _as_case(operation, _blended(sample, changes, chance)))
            # Things and callers that get past the first checks are chosen more often.
            weights[index] = max(0.01, weights[index] / 4) if status in (401, 403, 404, 409) else 1.0

    def read_everything(self, scene):
        """Whatever the writes have stored must be fit to show."""
        for method in (each for each in methods() if each.route and each.route.verb == "GET"):
            operation = self._schema.find_operation_by_id(method.name)
            for sample in samples_of(scene, method):
                self._send(scene, method, self.league.admin, _as_case(operation, sample))

    def _send(self, scene, method, caller, case):
        if method in (rpc.SignOut, rpc.DeleteMe):
            caller = self.league.sign_in()
        if method == rpc.AdvanceClock:
            case = _with_a_short_advance(case)
        headers = {"Authorization": f"Bearer {caller.token}"} | scene.server.headers
        response = case.call(self.league.url, self._session, headers, allow_redirects=False, timeout=120)
        self.sent += 1
        if response.status_code >= 500:
            request = response.request
            self.faults.append(f"{request.method} {request.path_url:.500} {request.body!r:.1500}: {response.text}")
        elif response.status_code == 200:
            self.accepted[method.name] += 1
            if not method.download_name:
                self._learn(scene, method, caller, response.json())
        return response.status_code

    def _learn(self, scene, method, caller, answer):
        for (*_, name), value in _leaves(answer, into_lists=True):
            if isinstance(value, str) and len(self._seen[name]) < 30 and not NAMES_A_HOST.search(value):
                self._seen[name][value] = None
        noun = method.route.path.rpartition("/")[2]
        if method.route.verb == "POST" and 0 < len(scene.things.get(noun, ())) < MAX_THINGS and answer.get("id"):
            scene.add(noun, answer["id"], caller, scene.bystander)

    def _extremes(self, message, chance, path=()):
        """For each field at any depth: the ends of its range, and words that the protos or answers give for it."""
        for field in message.fields:
            here = (*path, field.name, 0) if field.is_repeated else (*path, field.name)
            if field.message_type and field.message_type.full_name.startswith("league."):
                yield from self._extremes(field.message_type, chance, here)
            elif not (field.message_type or field_options(field).header):
                values = self._values(message, field, chance)
                yield from ((here, value) for value in values)
                if field.is_repeated:
                    yield from ((here[:-1], [chance.choice(values)] * count) for count in (0, 2, 200))

    def _values(self, message, field, chance):
        if allowed := INTEGER_RANGES.get(field.cpp_type):
            ends = [allowed.start, allowed.stop - 1, -1, 0, 1, 2, 3, 2**15, 2**31 - 1, 2**31, LAST_DATE_MS]
            return ends[:2] if field.name == "page_size" else [each for each in dict.fromkeys(ends) if each in allowed]
        if field.cpp_type == field.CPPTYPE_BOOL:
            return [False, True]
        if field.cpp_type != field.CPPTYPE_STRING:
            return [-1e308, -0.5, 0, 5e-324, 0.5, 1e308]
        if field.name == "page_token":
            return PAGE_TOKENS
        longest = "\U0001f600" * min(field_options(field).max_length, 2_000)
        if field.name == "reason":
            return ["", longest]
        seen = list(self._seen[field.name]) or list(self._seen["id"])
        named = re.findall("`([^`]+)`", comment(f"{message.name}.{field.name}"))
        return [*TEXTS, longest, *chance.sample(seen, min(8, len(seen))), *map(_without_hosts, named)]


def _cases(operation, number, examples):
    return [case for mode in GenerationMode for case in _generated(operation, mode, number, examples)[-examples:]]


def _generated(operation, mode, number, examples):
    found = []

    @seed(f"{operation.label} {number}")
    # The first example is always the empty one.
    @settings(
        max_examples=examples + 1,
        phases=[Phase.generate],
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(operation.as_strategy(mode))
    def collect(case):
        found.append(case)

    try:
        collect()
    except (Unsatisfiable, SkipTest):
        # An operation without parameters has no wrong request.
        if mode == GenerationMode.POSITIVE:
            raise
    return found


def _callers(scene, sample):
    """The admin, and those whose thing it is."""
    if sample.method.role:
        return [scene.league.admin] + [scene.organiser] * (sample.method.role == "organiser")
    return [scene.league.admin, *(sample.people or (scene.regular, scene.miner))]


def _leaves(value, path=(), into_lists=False):
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _leaves(inner, (*path, name), into_lists)
    elif isinstance(value, list) and into_lists:
        for inner in value[:5]:
            yield from _leaves(inner, path, into_lists)
    elif path:
        yield path, value


def _blended(sample, changes, chance):
    in_path, fields = dict(sample.in_path), copy.deepcopy(sample.fields)
    for path, value in changes:
        if path[0] in in_path:
            in_path[path[0]] = quote(str(value), safe="") or "-"
        else:
            fields = _put(fields, path, _without_hosts(value))
    file = sample.file and chance.choice([sample.file, mutated(chance, [sample.file], [b"\0", b"\xff" * 4, b'"'])])
    return replace(sample, in_path=in_path, fields=fields, file=file)


def _put(into, path, value):
    if not path:
        return value
    step, *rest = path
    if step == 0:
        first, *others = into if isinstance(into, list) and into else [None]
        return [_put(first, rest, value), *others]
    into = into if isinstance(into, dict) else {}
    return into | {step: _put(into.get(step), rest, value)}


def _as_case(operation, sample):
    if sample.method.route.has_body:
        return operation.Case(path_parameters=sample.in_path, body=sample.fields, media_type="application/json")
    upload = {} if sample.file is None else {"body": sample.file, "media_type": "application/octet-stream"}
    return operation.Case(path_parameters=sample.in_path, query=sample.fields, **upload)


def _harmless(case):
    case.query, case.body = _without_hosts(case.query), _without_hosts(case.body)
    return case


def _without_hosts(value):
    if isinstance(value, dict):
        return {name: _without_hosts(inner) for name, inner in value.items()}
    if isinstance(value, list):
        return [_without_hosts(inner) for inner in value]
    return "" if isinstance(value, str) and NAMES_A_HOST.search(value) else value


def _with_a_short_advance(case):
    seconds = case.body.get("advance_seconds") if isinstance(case.body, dict) else None
    if isinstance(seconds, int | float) and 1 < seconds <= MAX_ADVANCE_S:
        case.body = case.body | {"advance_seconds": 1}
    return case
