from league_runtime.section import Section


class MessengerSettings(Section):
    pass
