from league_runtime.section import Section


class TrustSettings(Section):
    pass
