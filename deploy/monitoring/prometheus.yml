# For a Prometheus on the compose file's network "outside". The token file holds a read-only token.
rule_files: [alerts.yml]
scrape_configs:
  - job_name: patchwright
    scrape_interval: 30s
    authorization: { credentials_file: /run/secrets/patchwright-token }
    dns_sd_configs:
      - { names: [web, worker], type: A, port: 8080 }
