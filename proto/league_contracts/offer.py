"""How every service refuses a game that the league has hidden. Accounts states the rule."""

OFFER_ID = "league.offer"
GAME_NOT_OFFERED = "The league does not offer this game at the moment. Choose another."
