"""Building trust in a test's league."""


def member(league):
    player = league.sign_in()
    league.admin.put(f"/admin/players/{player.id}/membership", member=True)
    return player


def list_each_other(one, other):
    one.put(f"/me/opponents/{other.id}")
    other.put(f"/me/opponents/{one.id}")


def trust_rank(player):
    return player.get("/me/trust")["rank"]
