# The site on PostgreSQL and Redis. Secrets and settings go in .env; see docs/containers.md.
name: klaartaal

x-contained: &contained
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging: { driver: local }

x-environment: &environment
  DATABASE_URL: postgres://klaartaal:${POSTGRES_PASSWORD:?put one in .env}@postgres/klaartaal
  REDIS_URL: redis://:${REDIS_PASSWORD:?put one in .env}@redis
  KLAARTAAL_SECRET_KEY: ${KLAARTAAL_SECRET_KEY:?put one in .env}
  # In .env, this is the port on the host.
  KLAARTAAL_PORT: "8000"

x-klaartaal: &klaartaal
  <<: *contained
  build: { context: ., target: cpu }
  env_file: .env
  environment: *environment
  init: true
  cap_drop: [ALL]
  read_only: true
  # A letter that is being uploaded or converted is in /tmp, and so never on a disk.
  tmpfs: ["/tmp:mode=1777"]
  networks: [storage, default]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

# A worker waits by itself for `web` to migrate. It cannot wait for `web` to be healthy, since that takes a worker.
x-worker: &worker
  <<: *klaartaal
  volumes: [models:/models]
  healthcheck: { disable: true }

services:
  web:
    <<: *klaartaal
    command: [serve, --no-worker]
    ports: ["127.0.0.1:${KLAARTAAL_PORT:-8000}:8000"]
    volumes: [models:/models, data:/data, backups:/backups]

  cpu:
    <<: *worker
    command: [work, --queues, "${CPU_QUEUES:-cpu,gpu}"]

  llm:
    <<: *worker
    command: [work, --queues, llm]

  gpu:
    <<: *worker
    profiles: [gpu]
    build: { context: ., target: gpu }
    command: [work, --queues, gpu]
    deploy:
      resources:
        reservations:
          devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]

  postgres:
    <<: *contained
    image: postgres:15-bookworm
    # By default a failed statement is logged with the letter's text in it.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: klaartaal
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put one in .env}
    shm_size: 256mb
    stop_grace_period: 1m
    volumes: [database:/var/lib/postgresql/data]
    networks: [storage]
    healthcheck:
      # Over TCP, which stays closed while the first start makes the database.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=klaartaal]
      interval: 5s
      start_period: 2m

  redis:
    <<: *contained
    image: redis:7.2-bookworm
    # It saves nothing, since it holds only wake-up calls.
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?put one in .env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?put one in .env}
    networks: [storage]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s

networks:
  storage: { internal: true }

volumes:
  backups:
  data:
  database:
  models:
