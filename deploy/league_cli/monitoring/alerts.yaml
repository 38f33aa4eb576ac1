# Each alert has a section of its name in docs/runbook.md, and tests in tests/cli/alert_cases.yaml.
# Each compares one quantity with a number, so that `coverage.py` can check that the quantity exists.
groups:
  - name: processes
    rules:
      # A copy that was found through DNS leaves no series behind when it goes, so each service has a count of its own.
      - {record: "league:copies_up", labels: {service: gateway}, expr: 'sum(up{service="gateway"}) or vector(0)'}
      - {record: "league:copies_up", labels: {service: accounts}, expr: 'sum(up{service="accounts"}) or vector(0)'}
      - {record: "league:copies_up", labels: {service: matchmaking}, expr: 'sum(up{service="matchmaking"}) or vector(0)'}
      - {record: "league:copies_up", labels: {service: gameplay}, expr: 'sum(up{service="gameplay"}) or vector(0)'}
      - {record: "league:copies_up", labels: {service: rating}, expr: 'sum(up{service="rating"}) or vector(0)'}
      - {record: "league:copies_up", labels: {service: replay-verifier}, expr: 'sum(up{service="replay-verifier"}) or vector(0)'}
      - {record: "league:copies_up", labels: {service: tournaments}, expr: 'sum(up{service="tournaments"}) or vector(0)'}
      - {record: "league:copies_up", labels: {service: payouts}, expr: 'sum(up{service="payouts"}) or vector(0)'}

      - alert: ServiceDown
        expr: league:copies_up == 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "No copy of {{ $labels.service }} answers."}

      - alert: ProcessDown
        expr: up{job="league"} == 0
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.instance }}, a copy of {{ $labels.service }}, does not answer."}

      # For those found through DNS. Compose records how many are wanted; elsewhere a copy's series stays, at 0.
      - alert: CopyMissing
        expr: (league:copies_wanted or league:copies_up) - league:copies_up > 0
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "Copies of {{ $labels.service }} that are missing: {{ $value }}."}

      - alert: ProcessRestarting
        expr: changes(process_start_time_seconds{job="league"}[15m]) >= 3
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.instance }} has restarted {{ $value }} times in 15 minutes."}

      - alert: ServerUnreachable
        expr: min by (server) (league_server_up) == 0
        for: 2m
        labels: {severity: critical}
        annotations: {summary: "A service cannot reach {{ $labels.server }}."}

  - name: bus
    rules:
      # A league sends few events, so a consumer that has stopped shows by never catching up, not by a great number.
      - alert: ConsumerLag
        expr: max by (service) (league_consumer_lag_messages) > 0
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.service }} has not caught up for 10 minutes, and is {{ $value }} events behind."}

      - alert: OutboxAge
        expr: max by (service) (league_outbox_age_seconds) > 60
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "An event of {{ $labels.service }} has been unsent for {{ $value | humanizeDuration }}."}

      - alert: ParkedMessages
        expr: max by (service) (league_parked_messages) > 0
        labels: {severity: warning}
        annotations: {summary: "Messages parked in {{ $labels.service }}: {{ $value }}."}

      # Of what has yet to fire. The histogram of lateness never hears of a timer that is stuck.
      - alert: LateTimers
        expr: max by (service) ({__name__=~"league_(timer|game)_overdue_seconds"}) > 10
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "A deadline in {{ $labels.service }} is {{ $value | humanizeDuration }} overdue."}

  - name: prizes
    rules:
      # Only the winner can supply a missing address, and may never do so.
      - alert: StuckPayouts
        expr: max by (stage) (league_payout_wait_seconds{stage!="no-address"}) > 3600
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "An approved payout has been at {{ $labels.stage }} for {{ $value | humanizeDuration }}."}

      - alert: PayoutDoubled
        expr: max(league_payouts_doubled) > 0
        labels: {severity: critical}
        annotations: {summary: "Payouts that may have been paid twice: {{ $value }}."}

      # At one block in ten minutes, an hour passes without any for about one draw in 400.
      - alert: DrawWithoutBlock
        expr: max(league_draw_wait_seconds) > 3600
        for: 1m
        labels: {severity: warning}
        annotations: {summary: "A tournament has waited {{ $value | humanizeDuration }} for its draw."}

  - name: data
    rules:
      - alert: DiskFilling
        expr: min(league_disk_free_bytes / league_disk_size_bytes) < 0.1
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "Only {{ $value | humanizePercentage }} of the disk is free."}

      # A day, and two hours for the backup and its retries. One that is made up for at boot has a quarter of an hour.
      - alert: BackupOverdue
        expr: max(league_backup_age_seconds) > 93600
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "No backup has been made for {{ $value | humanizeDuration }}."}
