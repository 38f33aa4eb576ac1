"""How a lobby is set up in Age of Empires II."""

from league_runtime.rules import duration
from league_tournaments.heats.settings import HeatSettings

MAP_SIZES = {2: "Tiny", 3: "Small", 4: "Medium", 5: "Normal", 6: "Normal", 7: "Large", 8: "Large"}


def settings_in_words(settings: HeatSettings) -> dict[str, str]:
    return {
        "Map": settings.lobby_map,
        "Civilisation": "Any",
        "Population": str(settings.lobby_population),
        "Lock Teams": "Off",
        "Allied Victory": "On",
        "Victory": f"Time limit of {duration(settings.lobby_time_limit_s)}",
        "Spectator delay": duration(settings.lobby_spectator_delay_s),
        "Restart": f"One, in the first {duration(settings.lobby_restart_s)}",
    }
