import re
from pathlib import Path

TESTS = Path(__file__).parents[1]


def test_every_rule_on_the_rules_page_has_a_marked_test_and_every_mark_a_rule(league):
    shown = [rule["id"] for rule in league.guest.items("/rules", page_size=30)]
    marks = [mark for file in TESTS.rglob("*.py") for mark in re.findall(r"mark\.rule\(([^)]*)\)", file.read_text())]
    assert sorted(shown) == sorted({rule for mark in marks for rule in re.findall(r'"([^"]+)"', mark)})
