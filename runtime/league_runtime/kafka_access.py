"""The settings by which every client reaches Kafka."""

import ssl
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import SecretStr, field_validator, model_validator

from league_runtime.section import Section


class KafkaAccess(Section):
    kafka_servers: tuple[str, ...] = ()
    # The brokers' certificates and names are always checked.
    kafka_tls: bool = False
    # PEM files: the authority to trust in place of the system's, and this client's own certificate and key.
    kafka_ca_file: str = ""
    kafka_certificate_file: str = ""
    kafka_key_file: str = ""
    kafka_sasl_mechanism: Literal["", "PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512"] = ""
    kafka_username: str = ""
    kafka_password: SecretStr = SecretStr("")

    @field_validator("kafka_ca_file", "kafka_certificate_file", "kafka_key_file")
    @classmethod
    def _from_any_folder(cls, path: str) -> str:
        return path and str(Path(path).absolute())

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        login = (self.kafka_sasl_mechanism, self.kafka_username, self.kafka_password)
        if any(login) and not all(login):
            raise ValueError("kafka_sasl_mechanism, kafka_username and kafka_password are needed together")
        if self.kafka_sasl_mechanism == "PLAIN" and not self.kafka_tls:
            raise ValueError("PLAIN sends the password as it is, so it needs kafka_tls = true")
        if (self.kafka_ca_file or self.kafka_certificate_file) and not self.kafka_tls:
            raise ValueError("a Kafka certificate is named, but kafka_tls is not true")
        if self.kafka_key_file and not self.kafka_certificate_file:
            raise ValueError("kafka_key_file needs its kafka_certificate_file")
        self.kafka_tls_context()
        return self

    def kafka_settings(self) -> dict[str, object]:
        """These settings alone, password included, to hand to another process."""
        plain = self.model_dump(include=set(KafkaAccess.model_fields))
        return plain | {"kafka_password": self.kafka_password.get_secret_value()}

    def kafka_client_options(self) -> dict[str, Any]:
        """For any of aiokafka's clients."""
        protocol = "SSL" if self.kafka_tls else "PLAINTEXT"
        options = {"bootstrap_servers": list(self.kafka_servers), "ssl_context": self.kafka_tls_context()}
        if not self.kafka_sasl_mechanism:
            return options | {"security_protocol": protocol}
        return options | {
            "security_protocol": f"SASL_{protocol}",
            "sasl_mechanism": self.kafka_sasl_mechanism,
            "sasl_plain_username": self.kafka_username,
            "sasl_plain_password": self.kafka_password.get_secret_value(),
        }

    def kafka_tls_context(self) -> ssl.SSLContext | None:
        if not self.kafka_tls:
            return None
        try:
            context = ssl.create_default_context(cafile=self.kafka_ca_file or None)
        except OSError as error:
            raise ValueError(f"kafka_ca_file {self.kafka_ca_file} is not a readable PEM file: {error}") from error
        if self.kafka_certificate_file:
            try:
                # Without a password, an encrypted key would be asked about on the terminal.
                context.load_cert_chain(self.kafka_certificate_file, self.kafka_key_file or None, password="")
            except OSError as error:
                raise ValueError(
                    f"kafka_certificate_file and kafka_key_file are not a PEM certificate and its plain key: {error}"
                ) from error
        return context
