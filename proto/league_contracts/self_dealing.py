"""The rule by which every service keeps people from ruling on their own case. Gameplay states it."""

NO_SELF_DEALING_ID = "fair.no-self-dealing"
