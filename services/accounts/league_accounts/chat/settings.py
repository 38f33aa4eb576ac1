from league_runtime.section import Section


class ChatSettings(Section):
    pass
