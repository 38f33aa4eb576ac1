#!/bin/sh
# Writes what compose.yaml needs: .env, with new secrets, and league.toml.
set -eu
cd "$(dirname "$0")"

case "${1:-}" in
  "" | *[!a-z0-9.-]*) echo "Give the league's domain in lower case, as in: $0 league.example" >&2; exit 2 ;;
esac
if [ -e .env ]; then
  echo "$PWD/.env exists. Its secrets unlock the database and the wallets, so it is left as it is." >&2
  exit 1
fi

mkdir -p music certificates
[ -e league.toml ] || printf '%s\n' "# The settings of all services; see docs/running.md." \
  "# Every user can read this file, so a Kafka password goes in .env." "" "[wiring]" \
  'kafka_servers = ["kafka:9092"]' > league.toml
# The containers read these as a user of their own.
chmod a+rX music certificates league.toml

umask 077
{
  echo "DOMAIN=$1"
  for name in SERVICE_TOKEN WALLET_KEY GRAFANA_PASSWORD REDIS_PASSWORD POSTGRES_PASSWORD ACCOUNTS_PASSWORD \
    MATCHMAKING_PASSWORD GAMEPLAY_PASSWORD RATING_PASSWORD REPLAY_VERIFIER_PASSWORD TOURNAMENTS_PASSWORD PAYOUTS_PASSWORD
  do
    echo "$name=$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')"
  done
} > .env
echo "Wrote $PWD/.env. Keep a copy of its WALLET_KEY apart from your backups."
