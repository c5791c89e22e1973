# Patchwright's roles on one machine, with Temporal on PostgreSQL. See docs/operations.md.
name: patchwright

x-role: &role
  image: patchwright
  build: { context: ., target: patchwright }
  init: true
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  user: "10001:10001"
  # SQLite's driver and gRPC unpack a native library there.
  tmpfs: ["/tmp:exec,mode=1777,size=512m"]
  depends_on:
    temporal-namespace: { condition: service_completed_successfully }

x-variables: &variables
  TEMPORAL_ADDRESS: temporal:7233
  PATCHWRIGHT_BLOBS: /blobs
  PATCHWRIGHT_LOG_FORMAT: json

x-answers: &answers
  test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8080/healthz"]
  interval: 10s
  start_period: 60s

x-pulses: &pulses
  test: [CMD-SHELL, "find /tmp/pulse -mmin -1 | grep -q ."]
  interval: 10s
  start_period: 60s

services:
  web:
    <<: *role
    command: [web, --host=0.0.0.0, --port=8080, --data=/data]
    environment:
      <<: *variables
      PATCHWRIGHT_TOKEN: ${PATCHWRIGHT_TOKEN:?Set it in .env, such as to the output of openssl rand -hex 32}
      PATCHWRIGHT_PUBLIC_URL: ${PATCHWRIGHT_PUBLIC_URL:-http://127.0.0.1:8080}
      PATCHWRIGHT_TEMPORAL_UI: http://127.0.0.1:8233
    env_file: [{ path: web.env, required: false }]
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["data:/data", "blobs:/blobs"]
    networks: [temporal, outside]
    healthcheck: *answers

  worker:
    <<: *role
    command: [worker, --host=0.0.0.0, --port=8080, --data=/data]
    environment:
      <<: *variables
      PATCHWRIGHT_ALLOW_HOSTS: ${PATCHWRIGHT_ALLOW_HOSTS:-fauxpost:8100}
    env_file: [{ path: worker.env, required: false }]
    volumes: ["data:/data", "blobs:/blobs"]
    networks: [temporal, outside]
    healthcheck: *answers

  sandbox:
    <<: *role
    command: [sandbox]
    environment:
      <<: *variables
      PATCHWRIGHT_CELLS: "2"
      PATCHWRIGHT_PULSE_FILE: /tmp/pulse
    volumes: ["blobs:/blobs"]
    networks: [sandbox]
    mem_limit: 2g
    pids_limit: 512
    healthcheck: *pulses

  browser:
    <<: *role
    profiles: [browser]
    image: patchwright-browser
    build: { context: ., target: browser }
    command: [browser]
    environment:
      <<: *variables
      PATCHWRIGHT_PULSE_FILE: /tmp/pulse
      # Chromium's own sandbox needs the capabilities that were dropped.
      PATCHWRIGHT_CHROMIUM_SANDBOX: "off"
    env_file: [{ path: browser.env, required: false }]
    volumes: ["blobs:/blobs"]
    networks: [temporal, outside]
    shm_size: 1g
    healthcheck: *pulses

  fauxpost:
    <<: *role
    command: fauxpost --host=0.0.0.0 --port=8100 ${FAUXPOST_OPTIONS:-}
    depends_on: []
    ports: ["127.0.0.1:8100:8100"]
    networks: [outside]
    healthcheck:
      <<: *answers
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8100/robots.txt"]

  postgres:
    image: postgres:16
    restart: unless-stopped
    environment:
      POSTGRES_USER: temporal
      POSTGRES_PASSWORD: &password ${POSTGRES_PASSWORD:?Set it in .env, such as to the output of openssl rand -hex 32}
    volumes: ["postgres:/var/lib/postgresql/data"]
    networks: [database]
    healthcheck:
      # Over TCP, which is closed while the image sets a new database up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=temporal]
      interval: 3s
      start_period: 60s

  temporal-schema:
    image: &tools temporalio/admin-tools:1.31.2
    entrypoint: [/bin/sh, /setup/schema.sh]
    command: []
    environment:
      SQL_PASSWORD: *password
    volumes: ["./deploy/temporal:/setup:ro"]
    networks: [database]
    depends_on:
      postgres: { condition: service_healthy }

  # Whoever reaches it can approve a patch, so its port is not published.
  temporal:
    image: temporalio/server:1.31.2
    restart: unless-stopped
    environment:
      DB: postgres12
      DB_PORT: "5432"
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: temporal
      POSTGRES_PWD: *password
      BIND_ON_IP: 0.0.0.0
      TEMPORAL_BROADCAST_ADDRESS: 127.0.0.1
      DYNAMIC_CONFIG_FILE_PATH: /setup/tuning.yaml
    volumes: ["./deploy/temporal:/setup:ro"]
    networks: [database, temporal, sandbox, console]
    depends_on:
      temporal-schema: { condition: service_completed_successfully }
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "7233"]
      interval: 3s
      start_period: 60s

  temporal-namespace:
    image: *tools
    entrypoint: [/bin/sh, /setup/namespace.sh]
    command: []
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    volumes: ["./deploy/temporal:/setup:ro"]
    networks: [temporal]
    depends_on:
      temporal: { condition: service_healthy }

  temporal-ui:
    image: temporalio/ui:2.49.1
    restart: unless-stopped
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    ports: ["127.0.0.1:8233:8080"]
    networks: [console]
    depends_on:
      temporal: { condition: service_healthy }
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "8080"]
      interval: 10s

networks:
  database: { internal: true }
  temporal: { internal: true }
  sandbox: { internal: true }
  console: {}
  outside: {}

volumes:
  data: {}
  blobs: {}
  postgres: {}
