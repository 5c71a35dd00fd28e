name: unlucky13

x-service: &service
  restart: unless-stopped
  # The bot takes up to 20 seconds to finish what is under way.
  stop_grace_period: 30s
  logging:
    driver: local

services:
  bot:
    <<: *service
    build: .
    init: true
    # Compose reads .env and hands it over as the environment, so that is where a misspelled name shows.
    command: [unlucky13, run, --strict-environment]
    env_file:
      - path: .env
        required: false
    environment:
      HEALTH_FILE: /tmp/unlucky13.health
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  # Started only with `--profile postgres`. It publishes no port, so only the bot can reach it.
  postgres:
    <<: *service
    profiles: [postgres]
    image: postgres:17
    environment:
      POSTGRES_USER: u13
      POSTGRES_DB: u13
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, u13]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
