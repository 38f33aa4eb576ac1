import json
import re
from pathlib import Path

from tests.support.player import FOOLS_MATE, play
from tests.support.waiting import eventually

DASHBOARDS = Path(__file__).parents[2] / "deploy/grafana/dashboards"


def test_every_metric_and_label_on_a_dashboard_is_one_that_the_league_reports(league):
    players = league.sign_in(), league.sign_in()
    for player in players:
        player.post("/queue", game="chess", modes=["blitz"])
    (match,) = eventually(players[0].playing)
    play(match, sorted(players, key=lambda player: match["players"].index(player.id)), FOOLS_MATE)
    players[0].post("/invites", game="chess", mode="blitz")
    players[0].post("/practice", game="morris", side=1)
    league.settle()
    reported = "\n".join(league.metrics(name) for name in ("gateway", *league.peers))

    panels = [panel for file in DASHBOARDS.glob("*.json") for panel in json.loads(file.read_text())["panels"]]
    queries = [target["expr"] for panel in panels for target in panel.get("targets", [])]
    assert queries
    for query in queries:
        (metric,) = re.findall(r"\b(?:league|process)_\w+", query)
        samples = "".join(re.findall(rf"^{metric}[{{ ].*", reported, re.MULTILINE))
        assert samples, query
        labels = {label for group in re.findall(r"by \((.*?)\)", query) for label in group.split(", ")}
        # Prometheus adds `service`, from the targets file.
        assert all(f'{label}="' in samples for label in labels - {"service"}), query
