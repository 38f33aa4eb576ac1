"""The casual cups of a test league."""

from contextlib import contextmanager


def set_offer(league, **changes):
    league.admin.put("/admin/league", offer=league.guest.get("/league")["offer"] | changes)
    league.settle()


@contextmanager
def only_cups(league, *games, region="eu"):
    """Offers these cups alone meanwhile, so that leaps of the clock do not wait for the others."""
    before, series = league.guest.get("/league")["offer"], league.guest.items("/cups", include_hidden=True)
    set_offer(
        league,
        hidden_cups=sorted({each["game"] for each in series} - set(games)),
        hidden_regions=sorted({each["region"] for each in series} - {region}),
    )
    advance_to(league, max(each["opens_ms"] or 0 for each in league.guest.items("/cups")))
    try:
        yield
    finally:
        set_offer(league, **before)


def series_of(league, game, region="eu"):
    return next(
        (each for each in league.guest.items("/cups") if (each["game"], each["region"]) == (game, region)), None
    )


def cup_of(league, game, region="eu"):
    path = f"/tournaments/{series_of(league, game, region)['tournament_id']}"
    return league.guest.get(path) | {"path": path}


def sign_up(league, cup, count):
    """That many new players, by their ids."""
    players = [league.sign_in() for _ in range(count)]
    for player in players:
        player.post(f"{cup['path']}/entry")
    return {player.id: player for player in players}


def advance_to(league, at_ms):
    league.advance(max(0, (at_ms - league.settle()["now_ms"]) // 1000 + 1))
