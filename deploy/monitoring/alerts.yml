# Every web server reports the same totals, hence max. Each process has its own meters, hence sum.
# docs/operations.md says what to do about each alert.
groups:
  - name: patchwright
    rules:
      - alert: PatchwrightNotReady
        expr: absent(patchwright_ready == 1)
        for: 5m
        labels: { severity: critical }
        annotations: { summary: "No web server reports that Temporal, the store and the workers are there." }
      - alert: PatchwrightStoreDown
        expr: patchwright_store_up == 0
        for: 2m
        labels: { severity: critical }
        annotations: { summary: "{{ $labels.instance }} can't read the store." }
      - alert: PatchwrightRepairStuck
        expr: max(patchwright_oldest_repair_age_seconds{state="working"}) > 1800
        for: 30m
        labels: { severity: warning }
        annotations: { summary: "A repair has been working for an hour." }
      - alert: PatchwrightWorkflowTasksFail
        expr: sum(increase(patchwright_temporal_workflow_task_execution_failed_total[15m])) > 0
        for: 20m
        labels: { severity: critical }
        annotations: { summary: "A workflow keeps failing, and can't go on." }
      - alert: PatchwrightWorkersBehind
        expr: histogram_quantile(0.95, sum by (le) (rate(patchwright_temporal_workflow_task_schedule_to_start_latency_seconds_bucket[10m]))) > 5
        for: 15m
        labels: { severity: warning }
        annotations: { summary: "Work waits over five seconds for a worker." }
      - alert: PatchwrightRepairWaits
        expr: max by (state) (patchwright_oldest_repair_age_seconds{state!="working"}) > 86400
        labels: { severity: warning }
        annotations: { summary: "A source has served old records for a day, and its repair is {{ $labels.state }}." }
      - alert: PatchwrightChecksFail
        expr: |
          sum(max by (outcome) (increase(patchwright_checks_total{outcome=~"blocked|unreachable"}[1h])))
            / sum(max by (outcome) (increase(patchwright_checks_total[1h]))) > 0.5
        for: 30m
        labels: { severity: warning }
        annotations: { summary: "Most checks get no page." }
      - alert: PatchwrightCellsKilled
        expr: sum(increase(patchwright_sandbox_kills_total[1h])) > 20
        labels: { severity: warning }
        annotations: { summary: "The sandbox has lost over 20 cells in an hour." }
      - alert: PatchwrightModelSpending
        expr: sum(max by (purpose) (increase(patchwright_model_dollars_total[1h]))) > 2
        labels: { severity: warning }
        annotations: { summary: "Models have cost over $2 in an hour." }
      - alert: PatchwrightNoticesFail
        expr: max by (channel) (patchwright_notice_failures) > 0
        for: 15m
        labels: { severity: warning }
        annotations: { summary: "Notices do not reach the {{ $labels.channel }} channel." }
