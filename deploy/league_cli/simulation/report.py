"""What a season was made of, and what was wrong."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict

from league_cli.bots.traffic import Traffic
from league_cli.client import Json
from league_cli.simulation.checks import violations
from league_cli.simulation.evidence import LONG_GAME_MOVES, Evidence, count_long_games

MOST_VIOLATIONS_SHOWN = 50


def report(evidence: Evidence, traffic: Traffic) -> Json:
    matches = evidence.matches
    long, refereed = count_long_games(matches)
    return {
        "matches": len(matches),
        "faults": len(evidence.blows),
        "faults_in_leaps": sum(each.in_leap for each in evidence.blows),
        "violations": violations(evidence),
        "refereed_games": refereed,
        "long_games": long,
        "moves": sum(len(each["moves"]) for each in matches),
        "takebacks": evidence.journal.takebacks,
        "players": len(evidence.received_msat),
        "blocks": len(evidence.blocks),
        "payments": sum(map(len, evidence.received_msat.values())),
        "acknowledged_writes": traffic.acknowledged_writes,
        "repeated_requests": traffic.repeats,
        "mix": {
            "games": _counted(f"{each['game']} {each['mode']}" for each in matches),
            "kinds": _counted(each["kind"] for each in matches),
            "origins": _counted(each["origin"]["kind"] for each in matches),
            "endings": _counted("aborted" if each["status"] == "aborted" else str(each["reason"]) for each in matches),
            "tournaments": _counted(each["plan"]["format"] for each in evidence.tournaments),
            "times": _counted(game for game, _, _ in evidence.journal.times.elements()),
            "faults": _counted(f"{each.harm} {each.process}" for each in evidence.blows),
            "setbacks": _counted(evidence.journal.setbacks.elements()),
        },
        "fault_log": [asdict(each) for each in evidence.blows],
    }


def in_words(figures: Json) -> str:
    found = figures["violations"]
    lines = [
        "{matches} matches and {moves} moves in {seconds} s.".format_map(figures),
        "{faults} faults, of which {faults_in_leaps} struck as the clock leapt.".format_map(figures),
        f"{figures['long_games']} of {figures['refereed_games']} refereed games passed {LONG_GAME_MOVES} moves.",
        "{takebacks} take-backs, {players} players, {blocks} blocks, {payments} payments.".format_map(figures),
        "{acknowledged_writes} writes were acknowledged, and {repeated_requests} requests repeated.".format_map(
            figures
        ),
        "",
        *(
            f"{heading.capitalize()}: {', '.join(f'{name} {count}' for name, count in counts.items()) or 'none'}"
            for heading, counts in figures["mix"].items()
        ),
        "",
        f"Violations: {len(found) or 'none'}",
        *found[:MOST_VIOLATIONS_SHOWN],
    ]
    return "\n".join(lines)


def _counted(names: Iterable[str]) -> dict[str, int]:
    return dict(sorted(Counter(names).items()))
