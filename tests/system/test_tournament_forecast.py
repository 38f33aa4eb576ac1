from tests.support.waiting import eventually

PATH = "/tournament-plans/forecast"


def test_an_organiser_compares_the_formats_that_suit_a_game(league):
    player = league.sign_in()
    # Options that cannot work spare the test most of the simulations.
    options = {"cycles": 9, "group_size": 1, "round_limit": 0, "slots": 4, "rounds": 2}
    asked = {"plan": {"game": "fc27", "mode": "1v1", "options": options}, "entries": 8}
    eventually(lambda: not any(each["pending"] for each in player.post(PATH, **asked)["items"]), seconds=120)
    items = {each["format"]: each for each in player.post(PATH, **asked)["items"]}

    assert len(items) == 11
    assert "leaderboard" not in items
    swiss, knockout, clones = items["swiss"], items["single-elimination"], items["clones"]
    assert (swiss["rounds"], swiss["games"], knockout["rounds"], knockout["most_games"]) == (2, 2, 3, 3)
    assert 0 < swiss["duration_ms"] < knockout["duration_ms"]
    # By Elo, over all the ways to seed 8.
    assert abs(knockout["strongest_wins"] - 0.5404) < knockout["margin"] < 0.02
    assert (clones["problem"]["rule"], clones["trials"]) == ("clones.bracket", 0)
    assert player.post(PATH, **asked)["items"] == list(items.values())

    assert "at least 2" in player.refused("POST", PATH, plan={"game": "chess"}, entries=1)["detail"]
    assert all(each["problem"] for each in player.post(PATH, plan={"game": "chess"}, entries=2**31 - 1)["items"])
