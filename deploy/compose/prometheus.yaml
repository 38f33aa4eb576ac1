global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [/etc/prometheus/alerts.yaml, /etc/prometheus/copies.yaml]

alerting:
  alertmanagers:
    # HOST:PORT of each Alertmanager that should pass the alerts on.
    - static_configs: [{targets: []}]

scrape_configs:
  - job_name: league
    authorization:
      credentials_file: /run/secrets/service-token
    # Each address of a name is a copy, and is scraped by itself.
    dns_sd_configs:
      - names: [gateway, accounts, matchmaking, gameplay, rating, replay-verifier, tournaments, payouts]
        type: A
        port: 9000
        refresh_interval: 15s
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: service
