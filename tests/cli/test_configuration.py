import os
import tomllib

import pytest

from league_cli.commands.settings import settings
from league_cli.configuration import load_configuration
from league_cli.database_roles import service_database_url
from league_cli.errors import CommandError
from league_cli.stack.options import combine, public_key_in_hex
from league_runtime.settings import SettingsError

# The example of NIP-19.
NPUB = "npub10elfcs4fr0l0r8af98jlmgdh9c8tcxjvz9qkw038js35mp4dma8qzvjptg"
HEX = "7e7e9c42a91bfef19fa929e5fda1b72e0ebc1a4c1141673e2794234d86addf4e"


@pytest.fixture
def configured(tmp_path, monkeypatch):
    for name in [each for each in os.environ if each.startswith("LEAGUE_")]:
        monkeypatch.delenv(name)

    def load(text=""):
        (tmp_path / "league.toml").write_text(text)
        return load_configuration(None, tmp_path)

    return load


def test_a_flag_beats_the_environment_which_beats_the_file(configured, monkeypatch):
    assert combine(configured()).port == 8000
    assert combine(configured("[stack]\nport = 8001")).port == 8001
    monkeypatch.setenv("LEAGUE_STACK_PORT", "8002")
    assert combine(configured("[stack]\nport = 8001")).port == 8002
    assert combine(configured("[stack]\nport = 8001"), port=8003).port == 8003


def test_a_named_file_replaces_the_one_in_the_data_folder(configured, tmp_path):
    configured("[stack]\nport = 8001\nhost = 'localhost'")
    (tmp_path / "other.toml").write_text("[stack]\nport = 8002")
    stack = load_configuration(tmp_path / "other.toml", tmp_path).stack
    assert (stack.host, stack.port) == ("127.0.0.1", 8002)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("[ratings]\nk = 24", "[ratings] is not a section of the settings. Did you mean rating?"),
        ("port = 9000", "port belongs under [stack]"),
        ("[rating]\nk = 'high'", "rating.k is wrong"),
        ("[stack]\ncopies = {gamplay = 2}", "'gamplay' is not one of"),
        ("[stack]\ncopies = {gameplay = 0}", "stack.copies is wrong"),
        ("[stack]\nkafka_servers = ['kafka']", "'kafka' is not HOST:PORT"),
        ("[stack]\ndatabase_url = 'mysql://me:hunter2@db/league'", "write it as postgresql://"),
        ("[stack]\nredis_url = 'redis://:hunter2/x@cache:6379'", "percent-encoded"),
        ("[stack]\nkafka_tls = true", "which kafka_servers must name"),
        ("[stack]\nkafka_password = 'hunter2'", "are needed together"),
        (
            "[stack]\nkafka_sasl_mechanism = 'PLAIN'\nkafka_username = 'me'\nkafka_password = 'hunter2'",
            "needs kafka_tls",
        ),
        ("[stack]\nkafka_ca_file = 'ca.pem'", "kafka_tls is not true"),
        ("[stack]\nkafka_tls = true\nkafka_ca_file = 'missing.pem'", "missing.pem is not a readable PEM file"),
        ("[stack]\nkafka_tls = true\nkafka_certificate_file = 'missing.pem'", "are not a PEM certificate"),
        ("[stack", "not valid TOML"),
        ("[wiring]\nlisten = 'localhost:1'", "sets wiring.listen itself"),
        ("[site]\ndemo = true", "needs --sandbox"),
        ("[site]\npublic_url = 'league.example'", "site.public_url must be like https://"),
    ],
)
def test_a_wrong_setting_is_named_without_its_secret(configured, text, complaint):
    with pytest.raises((SettingsError, CommandError)) as error:
        combine(configured(text))
    assert complaint in str(error.value)
    assert "hunter2" not in str(error.value)


def test_a_stray_variable_is_named_and_the_leagues_own_are_not(configured, monkeypatch, tmp_path):
    monkeypatch.setenv("LEAGUE", "league")
    monkeypatch.setenv("LEAGUE_CACHE", str(tmp_path))
    configured()
    monkeypatch.setenv("LEAGUE_RATNG_K", "24")
    with pytest.raises(SettingsError, match=r"LEAGUE_RATNG_K is not a setting\. Did you mean LEAGUE_RATING_K"):
        configured()


def test_printed_settings_hide_secrets_and_fill_in_defaults(configured, tmp_path, capsys):
    configured("[stack]\nredis_url = 'redis://:hunter2@cache:6379'\ndatabase_passwords = {rating = 'hunter2'}")
    settings(tmp_path)
    printed = capsys.readouterr().out
    assert "hunter2" not in printed
    assert tomllib.loads(printed)["rating"]["k"] == 32


def test_printed_settings_are_a_valid_settings_file(configured, tmp_path, capsys):
    before = configured("[rating]\nk = 24")
    settings(tmp_path)
    after = combine(configured(capsys.readouterr().out))
    assert after.configuration.services == before.services
    assert after.public_url is None


def test_admins_come_from_the_flag_and_the_settings(configured):
    options = combine(configured(f"[accounts]\nadmins = ['{'ab' * 32}']"), admins=[NPUB, HEX.upper()])
    assert options.admins == ("ab" * 32, HEX)


@pytest.mark.parametrize("text", ["alice", HEX[:-1], NPUB[:-1] + "q", ""])
def test_an_admin_must_be_a_public_key(text):
    with pytest.raises(CommandError, match="npub or 64 hex digits"):
        public_key_in_hex(text)


def test_a_secret_key_is_refused_and_not_repeated():
    with pytest.raises(CommandError, match="secret key") as error:
        public_key_in_hex("nsec1abcdef")
    assert "abcdef" not in str(error.value)


@pytest.mark.parametrize(
    ("admin_url", "expected"),
    [
        ("postgresql://boss:x@db:5/main?sslmode=require", "postgresql://league_rating:a%40b@db:5/main?sslmode=require"),
        ("postgresql://boss:x@db", "postgresql://league_rating:a%40b@db/boss"),
        ("postgresql://db/main?user=boss&password=x", "postgresql://league_rating:a%40b@db/main"),
    ],
)
def test_a_service_gets_the_admins_database_without_the_admins_login(admin_url, expected):
    assert service_database_url(admin_url, "rating", "a@b") == expected
