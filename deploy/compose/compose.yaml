# A whole league behind HTTPS. Run ./setup.sh DOMAIN once, then `docker compose up -d --build`. See docs/containers.md.
name: blockzero

x-lasting: &lasting
  restart: unless-stopped
  logging: {driver: local, options: {max-size: 5m, max-file: "2"}}

x-image: &image
  image: blockzero
  pull_policy: never

x-service: &service
  <<: [*lasting, *image]
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  configs: [{source: settings, target: /etc/league.toml}]
  volumes: ["./certificates:/etc/league/certificates:ro"]
  depends_on:
    migrate: {condition: service_completed_successfully}
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:9000/healthz', timeout=3)"]
    interval: 30s
    start_period: 30s

x-wiring: &wiring
  LEAGUE_CONFIG: /etc/league.toml
  LEAGUE_SITE_PUBLIC_URL: https://${DOMAIN:-}
  LEAGUE_WIRING_SERVICE_TOKEN: ${SERVICE_TOKEN:-}
  LEAGUE_WIRING_REDIS_URL: redis://:${REDIS_PASSWORD:-}@redis:6379
  # For a managed Kafka. Without a value here, it is passed on only if .env has it.
  LEAGUE_WIRING_KAFKA_PASSWORD:
  LEAGUE_WIRING_METRICS_LISTEN: 0.0.0.0:9000
  LEAGUE_WIRING_DISCOVER_PEERS: "true"
  # A port for each, since a stopped container's address soon passes to another, which must not answer in its name.
  LEAGUE_WIRING_PEERS: >-
    {"accounts": ["accounts:7001"], "matchmaking": ["matchmaking:7002"], "gameplay": ["gameplay:7003"],
    "rating": ["rating:7004"], "replay-verifier": ["replay-verifier:7005"], "tournaments": ["tournaments:7006"],
    "payouts": ["payouts:7007"]}

# A stopped copy leaves DNS, so Prometheus can miss it only if it knows how many there should be.
x-copies-wanted: &copies-wanted |
  groups:
    - name: copies
      rules:
        - {record: "league:copies_wanted", labels: {service: gateway}, expr: "${GATEWAY_COPIES:-1}"}
        - {record: "league:copies_wanted", labels: {service: accounts}, expr: "${ACCOUNTS_COPIES:-1}"}
        - {record: "league:copies_wanted", labels: {service: matchmaking}, expr: "${MATCHMAKING_COPIES:-1}"}
        - {record: "league:copies_wanted", labels: {service: gameplay}, expr: "${GAMEPLAY_COPIES:-1}"}
        - {record: "league:copies_wanted", labels: {service: rating}, expr: "${RATING_COPIES:-1}"}
        - {record: "league:copies_wanted", labels: {service: replay-verifier}, expr: "${REPLAY_VERIFIER_COPIES:-1}"}
        - {record: "league:copies_wanted", labels: {service: tournaments}, expr: "${TOURNAMENTS_COPIES:-1}"}
        - {record: "league:copies_wanted", labels: {service: payouts}, expr: "${PAYOUTS_COPIES:-1}"}

x-configured: &configured
  configured: {condition: service_completed_successfully}

services:
  # Builds the image, and lets nothing start with an empty secret.
  configured:
    image: blockzero
    build: ../..
    entrypoint: [sh, -c]
    command:
      - >-
        [ "${DOMAIN:+x}${SERVICE_TOKEN:+x}${WALLET_KEY:+x}${GRAFANA_PASSWORD:+x}${REDIS_PASSWORD:+x}" = xxxxx ]
        || { echo "A value in .env is missing. ./setup.sh DOMAIN writes that file." >&2; exit 1; }

  migrate:
    <<: *image
    command: [migrate]
    environment:
      LEAGUE_STACK_DATABASE_URL: postgresql://league:${POSTGRES_PASSWORD:-}@postgres/league
      LEAGUE_STACK_DATABASE_PASSWORDS: >-
        {"accounts": "${ACCOUNTS_PASSWORD:-}", "matchmaking": "${MATCHMAKING_PASSWORD:-}",
        "gameplay": "${GAMEPLAY_PASSWORD:-}", "rating": "${RATING_PASSWORD:-}",
        "replay-verifier": "${REPLAY_VERIFIER_PASSWORD:-}", "tournaments": "${TOURNAMENTS_PASSWORD:-}",
        "payouts": "${PAYOUTS_PASSWORD:-}"}
    depends_on:
      postgres: {condition: service_healthy}

  gateway:
    <<: *service
    command: [serve, gateway]
    scale: ${GATEWAY_COPIES:-1}
    volumes: ["./music:/league/music:ro"]
    environment:
      <<: *wiring
      LEAGUE_WIRING_LISTEN: 0.0.0.0:8000
      # From outside only Caddy reaches it, and Caddy discards a visitor's own X-Forwarded-For.
      LEAGUE_GATEWAY_TRUSTED_PROXIES: '["*"]'
      # It does not use Kafka, so it gets neither the certificates nor the login.
      LEAGUE_WIRING_KAFKA_CA_FILE: ""
      LEAGUE_WIRING_KAFKA_CERTIFICATE_FILE: ""
      LEAGUE_WIRING_KAFKA_KEY_FILE: ""
      LEAGUE_WIRING_KAFKA_SASL_MECHANISM: ""
      LEAGUE_WIRING_KAFKA_USERNAME: ""
      LEAGUE_WIRING_KAFKA_PASSWORD: ""

  accounts:
    <<: *service
    command: [serve, accounts]
    scale: ${ACCOUNTS_COPIES:-1}
    environment:
      <<: *wiring
      LEAGUE_WIRING_LISTEN: 0.0.0.0:7001
      LEAGUE_WIRING_DATABASE_URL: postgresql://league_accounts:${ACCOUNTS_PASSWORD:-}@postgres/league

  matchmaking:
    <<: *service
    command: [serve, matchmaking]
    scale: ${MATCHMAKING_COPIES:-1}
    environment:
      <<: *wiring
      LEAGUE_WIRING_LISTEN: 0.0.0.0:7002
      LEAGUE_WIRING_DATABASE_URL: postgresql://league_matchmaking:${MATCHMAKING_PASSWORD:-}@postgres/league

  gameplay:
    <<: *service
    command: [serve, gameplay]
    scale: ${GAMEPLAY_COPIES:-1}
    environment:
      <<: *wiring
      LEAGUE_WIRING_LISTEN: 0.0.0.0:7003
      LEAGUE_WIRING_DATABASE_URL: postgresql://league_gameplay:${GAMEPLAY_PASSWORD:-}@postgres/league

  rating:
    <<: *service
    command: [serve, rating]
    scale: ${RATING_COPIES:-1}
    environment:
      <<: *wiring
      LEAGUE_WIRING_LISTEN: 0.0.0.0:7004
      LEAGUE_WIRING_DATABASE_URL: postgresql://league_rating:${RATING_PASSWORD:-}@postgres/league

  replay-verifier:
    <<: *service
    command: [serve, replay-verifier]
    scale: ${REPLAY_VERIFIER_COPIES:-1}
    environment:
      <<: *wiring
      LEAGUE_WIRING_LISTEN: 0.0.0.0:7005
      LEAGUE_WIRING_DATABASE_URL: postgresql://league_replay_verifier:${REPLAY_VERIFIER_PASSWORD:-}@postgres/league

  tournaments:
    <<: *service
    command: [serve, tournaments]
    scale: ${TOURNAMENTS_COPIES:-1}
    environment:
      <<: *wiring
      LEAGUE_WIRING_LISTEN: 0.0.0.0:7006
      LEAGUE_WIRING_DATABASE_URL: postgresql://league_tournaments:${TOURNAMENTS_PASSWORD:-}@postgres/league

  payouts:
    <<: *service
    command: [serve, payouts]
    scale: ${PAYOUTS_COPIES:-1}
    environment:
      <<: *wiring
      LEAGUE_WIRING_LISTEN: 0.0.0.0:7007
      LEAGUE_WIRING_DATABASE_URL: postgresql://league_payouts:${PAYOUTS_PASSWORD:-}@postgres/league
      LEAGUE_PAYOUTS_WALLET_KEY: ${WALLET_KEY:-}

  postgres:
    <<: *lasting
    image: postgres:18
    # Each copy of a service takes up to 5.
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: league
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes: ["postgres:/var/lib/postgresql"]
    shm_size: 256mb
    depends_on: *configured
    healthcheck:
      # Over TCP, which stays closed while the image first sets the database up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=league]
      interval: 5s
      start_period: 5m

  kafka:
    <<: *lasting
    image: apache/kafka:4.4.0
    # 0 with a managed cluster. Never more than 1.
    scale: ${KAFKA_COPIES:-1}
    environment:
      KAFKA_HEAP_OPTS: -Xms64m -Xmx512m
      # To the console alone. The image would add files every hour, and never delete them.
      KAFKA_LOG4J_OPTS: -Dlog4j2.configurationFile=/etc/league/kafka-log4j2.properties
      KAFKA_GC_LOG_OPTS: -Xlog:gc=off
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_OFFSETS_TOPIC_NUM_PARTITIONS: 1
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      # There is no replica, so a message is safe only once it is on disk.
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: 1
      KAFKA_LOG_RETENTION_HOURS: 168
      KAFKA_LOG_RETENTION_BYTES: 268435456
      KAFKA_LOG_SEGMENT_BYTES: 33554432
    volumes:
      - ../league_cli/servers/kafka-log4j2.properties:/etc/league/kafka-log4j2.properties:ro
      - kafka:/var/lib/kafka/data

  redis:
    <<: *lasting
    image: redis:8
    command: [redis-server, --requirepass, "${REDIS_PASSWORD:-}", --save, "", --maxmemory, 256mb, --maxmemory-policy, allkeys-lru]
    depends_on: *configured

  caddy:
    <<: *lasting
    image: caddy:2
    command: [caddy, run, --config, /etc/caddy/Caddyfile]
    environment:
      DOMAIN: ${DOMAIN:-}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    depends_on: *configured

  prometheus:
    <<: *lasting
    image: prom/prometheus:v3.5.0
    command:
      - --config.file=/etc/prometheus/prometheus.yaml
      - --storage.tsdb.path=/prometheus
      - --storage.tsdb.retention.time=30d
      - --storage.tsdb.retention.size=2GB
    configs: [{source: copies-wanted, target: /etc/prometheus/copies.yaml}]
    # So that `docker compose up` replaces the container when the numbers change.
    labels: {copies-wanted: *copies-wanted}
    secrets: [service-token]
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./prometheus.yaml:/etc/prometheus/prometheus.yaml:ro
      - ../league_cli/monitoring/alerts.yaml:/etc/prometheus/alerts.yaml:ro
      - prometheus:/prometheus

  grafana:
    <<: *lasting
    image: grafana/grafana:12.1.0
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:-}
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      PROMETHEUS_URL: http://prometheus:9090
      DASHBOARDS_FOLDER: /etc/grafana/dashboards
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - ../grafana/provisioning:/etc/grafana/provisioning:ro
      - ../grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana
    depends_on: *configured

networks:
  default:
    # Without it, Docker relays IPv6 visitors from one address of its own, and they share one rate limit.
    enable_ipv6: ${IPV6:-true}

configs:
  settings: {file: ./league.toml}
  copies-wanted: {content: *copies-wanted}

secrets:
  service-token: {environment: SERVICE_TOKEN}

volumes:
  postgres:
  kafka:
  caddy:
  prometheus:
  grafana:
