# cp env.example .env, fill it in, and then: docker compose up --detach --build
x-pbem: &pbem
  image: pbem
  init: true
  restart: unless-stopped
  env_file: .env
  environment:
    DATABASE_URL: postgres://pbem:${POSTGRES_PASSWORD:?set it in .env}@postgres/pbem
    CELERY_BROKER_URL: redis://redis/0
  volumes:
    - data:/var/lib/pbem
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_started

services:
  migrate:
    <<: *pbem
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: [migrate, --no-input]
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *pbem
    command: [serve, web]
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import os, urllib.request as web; web.urlopen(f"http://127.0.0.1:{os.getenv('PBEM_PORT', 8000)}/healthz")
      interval: 60s
      start_period: 60s

  smtp:
    <<: *pbem
    command: [serve, smtp]
    ports: ["25:2525"]

  imap:
    <<: *pbem
    command: [serve, imap]
    profiles: [imap]

  beat:
    <<: *pbem
    command: [serve, beat]

  prompt-worker:
    <<: *pbem
    command: [serve, worker, "--queues=turns,answers"]

  background-worker:
    <<: *pbem
    command: [serve, worker, "--queues=mail,bots"]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: pbem
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=pbem]
      interval: 5s
      retries: 30

  # It holds nothing that the database does not, so it stores nothing.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      PBEM_SITE_URL: ${PBEM_SITE_URL:?set it in .env}
      PBEM_UPSTREAM: web:8000
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  certificates:
  data:
  database:
