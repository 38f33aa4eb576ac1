# For `promtool test rules`. Samples are a minute apart; `5x3` is four samples of 5, and `0+60x2` is 0 60 120.
rule_files: [../../deploy/league_cli/monitoring/alerts.yaml]
evaluation_interval: 1m
tests:
  - name: a service is down when its last copy fails or vanishes, not while another answers
    interval: 1m
    input_series:
      - {series: 'up{job="league", service="gateway", instance="gateway"}', values: 1x9}
      - {series: 'up{job="league", service="accounts", instance="accounts"}', values: 1x9}
      - {series: 'up{job="league", service="matchmaking", instance="matchmaking"}', values: 1x9}
      - {series: 'up{job="league", service="gameplay", instance="gameplay"}', values: 1x9}
      - {series: 'up{job="league", service="rating", instance="rating"}', values: 1x2 0x2 1x3}
      - {series: 'up{job="league", service="replay-verifier", instance="replay-verifier"}', values: 1x9}
      - {series: 'up{job="league", service="tournaments", instance="tournaments"}', values: 1x9}
      - {series: 'up{job="league", service="payouts", instance="payouts"}', values: 1x2 stale _ _ 1x3}
      - {series: 'up{job="league", service="gameplay", instance="gameplay-2"}', values: 0x9}
    alert_rule_test:
      - {alertname: ServiceDown, eval_time: 3m, exp_alerts: []}
      - alertname: ServiceDown
        eval_time: 4m
        exp_alerts:
          - exp_labels: {severity: critical, service: payouts}
            exp_annotations: {summary: "No copy of payouts answers."}
          - exp_labels: {severity: critical, service: rating}
            exp_annotations: {summary: "No copy of rating answers."}
      - {alertname: ServiceDown, eval_time: 6m, exp_alerts: []}

  - name: a copy is down after two minutes, not during a restart
    interval: 1m
    input_series:
      - {series: 'up{job="league", service="gameplay", instance="gameplay"}', values: 1 0 1x9}
      - {series: 'up{job="league", service="gameplay", instance="gameplay-2"}', values: 1 0x3 1x5}
    alert_rule_test:
      - {alertname: ProcessDown, eval_time: 2m, exp_alerts: []}
      - alertname: ProcessDown
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: warning, job: league, service: gameplay, instance: gameplay-2}
            exp_annotations: {summary: "gameplay-2, a copy of gameplay, does not answer."}
      - {alertname: ProcessDown, eval_time: 5m, exp_alerts: []}

  - name: a copy that has left DNS is missed until another takes its place, if the wanted number is known
    interval: 1m
    input_series:
      - {series: 'league:copies_wanted{service="gameplay"}', values: 2x9}
      - {series: 'up{job="league", service="gameplay", instance="10.0.0.2:9000"}', values: 1x9}
      - {series: 'up{job="league", service="gameplay", instance="10.0.0.3:9000"}', values: 1 stale}
      - {series: 'up{job="league", service="gameplay", instance="10.0.0.4:9000"}', values: _ _ _ _ 1x5}
      - {series: 'up{job="league", service="rating", instance="rating"}', values: 1 0x8}
    alert_rule_test:
      - {alertname: CopyMissing, eval_time: 2m, exp_alerts: []}
      - alertname: CopyMissing
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: warning, service: gameplay}
            exp_annotations: {summary: "Copies of gameplay that are missing: 1."}
      - {alertname: CopyMissing, eval_time: 4m, exp_alerts: []}

  - name: three restarts in a quarter of an hour are a loop, and two are not
    interval: 1m
    input_series:
      - {series: 'process_start_time_seconds{job="league", instance="rating"}', values: 0 60 120 180x30}
    alert_rule_test:
      - {alertname: ProcessRestarting, eval_time: 2m, exp_alerts: []}
      - alertname: ProcessRestarting
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: warning, job: league, instance: rating}
            exp_annotations: {summary: "rating has restarted 3 times in 15 minutes."}
      - {alertname: ProcessRestarting, eval_time: 20m, exp_alerts: []}

  - name: one service without its server is enough
    interval: 1m
    input_series:
      - {series: 'league_server_up{service="rating", server="kafka"}', values: 1 0x3 1x5}
      - {series: 'league_server_up{service="payouts", server="kafka"}', values: 1x9}
      - {series: 'league_server_up{service="rating", server="redis"}', values: 1 0 0 1x9}
    alert_rule_test:
      - {alertname: ServerUnreachable, eval_time: 2m, exp_alerts: []}
      - alertname: ServerUnreachable
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: critical, server: kafka}
            exp_annotations: {summary: "A service cannot reach kafka."}
      - {alertname: ServerUnreachable, eval_time: 5m, exp_alerts: []}

  - name: a small lag that lasts is an alert, and a large one that drains is not
    interval: 1m
    input_series:
      - {series: 'league_consumer_lag_messages{service="payouts"}', values: 0 3x11 0x5}
      - {series: 'league_consumer_lag_messages{service="rating"}', values: 0 90000-10000x9 0x9}
    alert_rule_test:
      - {alertname: ConsumerLag, eval_time: 10m, exp_alerts: []}
      - alertname: ConsumerLag
        eval_time: 11m
        exp_alerts:
          - exp_labels: {severity: warning, service: payouts}
            exp_annotations: {summary: "payouts has not caught up for 10 minutes, and is 3 events behind."}
      - {alertname: ConsumerLag, eval_time: 13m, exp_alerts: []}

  - name: an outbox that is stuck is an alert, and one that is busy is not
    interval: 1m
    input_series:
      - {series: 'league_outbox_age_seconds{service="gameplay"}', values: 0+60x5 0x3}
      - {series: 'league_outbox_age_seconds{service="rating"}', values: 2x9}
    alert_rule_test:
      - {alertname: OutboxAge, eval_time: 3m, exp_alerts: []}
      - alertname: OutboxAge
        eval_time: 4m
        exp_alerts:
          - exp_labels: {severity: warning, service: gameplay}
            exp_annotations: {summary: "An event of gameplay has been unsent for 4m 0s."}
      - {alertname: OutboxAge, eval_time: 6m, exp_alerts: []}

  - name: a parked message counts once, however many copies report it
    interval: 1m
    input_series:
      - {series: 'league_parked_messages{service="rating", instance="rating"}', values: 0 2 0}
      - {series: 'league_parked_messages{service="rating", instance="rating-2"}', values: 0 2 0}
    alert_rule_test:
      - {alertname: ParkedMessages, eval_time: 0m, exp_alerts: []}
      - alertname: ParkedMessages
        eval_time: 1m
        exp_alerts:
          - exp_labels: {severity: warning, service: rating}
            exp_annotations: {summary: "Messages parked in rating: 2."}
      - {alertname: ParkedMessages, eval_time: 2m, exp_alerts: []}

  - name: timers and games' deadlines are late after two minutes, and a short delay is not
    interval: 1m
    input_series:
      - {series: 'league_timer_overdue_seconds{service="tournaments"}', values: 0+60x3 0x3}
      - {series: 'league_game_overdue_seconds{service="gameplay"}', values: 0+60x3 0x3}
      - {series: 'league_timer_overdue_seconds{service="gameplay"}', values: 0x9}
      - {series: 'league_timer_overdue_seconds{service="rating"}', values: 5x9}
    alert_rule_test:
      - {alertname: LateTimers, eval_time: 2m, exp_alerts: []}
      - alertname: LateTimers
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: warning, service: gameplay}
            exp_annotations: {summary: "A deadline in gameplay is 3m 0s overdue."}
          - exp_labels: {severity: warning, service: tournaments}
            exp_annotations: {summary: "A deadline in tournaments is 3m 0s overdue."}
      - {alertname: LateTimers, eval_time: 4m, exp_alerts: []}

  - name: a payout is stuck after an hour, unless it lacks the winner's address
    interval: 1m
    input_series:
      - {series: 'league_payout_wait_seconds{stage="unknown"}', values: 0+60x70 0x5}
      - {series: 'league_payout_wait_seconds{stage="no-address"}', values: 0+60x80}
      - {series: 'league_payout_wait_seconds{stage="paying"}', values: 30x80}
    alert_rule_test:
      - {alertname: StuckPayouts, eval_time: 65m, exp_alerts: []}
      - alertname: StuckPayouts
        eval_time: 66m
        exp_alerts:
          - exp_labels: {severity: warning, stage: unknown}
            exp_annotations: {summary: "An approved payout has been at unknown for 1h 6m 0s."}
      - {alertname: StuckPayouts, eval_time: 71m, exp_alerts: []}

  - name: a doubled payout is an alert until it is acknowledged
    interval: 1m
    input_series:
      - {series: 'league_payouts_doubled', values: 0 1 0}
    alert_rule_test:
      - {alertname: PayoutDoubled, eval_time: 0m, exp_alerts: []}
      - alertname: PayoutDoubled
        eval_time: 1m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "Payouts that may have been paid twice: 1."}
      - {alertname: PayoutDoubled, eval_time: 2m, exp_alerts: []}

  - name: a draw may wait an hour for its block
    interval: 1m
    input_series:
      - {series: 'league_draw_wait_seconds', values: 0+60x70 0x5}
    alert_rule_test:
      - {alertname: DrawWithoutBlock, eval_time: 61m, exp_alerts: []}
      - alertname: DrawWithoutBlock
        eval_time: 62m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "A tournament has waited 1h 2m 0s for its draw."}
      - {alertname: DrawWithoutBlock, eval_time: 71m, exp_alerts: []}

  - name: the fullest disk counts, once under a tenth of it has been free for five minutes
    interval: 1m
    input_series:
      - {series: 'league_disk_size_bytes{instance="rating"}', values: 100x9}
      - {series: 'league_disk_free_bytes{instance="rating"}', values: 10 8x5 30x2}
      - {series: 'league_disk_size_bytes{instance="payouts"}', values: 10x9}
      - {series: 'league_disk_free_bytes{instance="payouts"}', values: 5x9}
    alert_rule_test:
      - {alertname: DiskFilling, eval_time: 5m, exp_alerts: []}
      - alertname: DiskFilling
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "Only 8% of the disk is free."}
      - {alertname: DiskFilling, eval_time: 7m, exp_alerts: []}

  - name: a daily backup may be two hours late
    interval: 1m
    input_series:
      - {series: 'league_backup_age_seconds', values: 93600+60x16 0x3}
    alert_rule_test:
      - {alertname: BackupOverdue, eval_time: 15m, exp_alerts: []}
      - alertname: BackupOverdue
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "No backup has been made for 1d 2h 16m 0s."}
      - {alertname: BackupOverdue, eval_time: 17m, exp_alerts: []}
