"""`league resend`."""

from league_cli.backup.interrupting import run_tidily
from league_cli.backup.resending import resend_events
from league_cli.commands.flags import DEFAULT_DATA, Config, Data
from league_cli.configuration import load_configuration
from league_cli.stack.data_folder import DataFolder


def resend(data: Data = DEFAULT_DATA, config: Config = None) -> None:
    """After Kafka has lost events: have a stopped league deliver all that a service has missed, in order."""
    folder = DataFolder(data)
    configuration = load_configuration(config, folder.path)
    count = run_tidily("Resending", resend_events(folder, configuration))
    print(f"Events to deliver at the next start: {count:,}.")
    if not (folder.identity() or configuration.stack.kafka_servers or configuration.wiring.kafka_servers):
        print("No Kafka is named here to check. See that it has none of the league's topics before that start.")
