from league_runtime.section import Section


class ClanSettings(Section):
    pass
