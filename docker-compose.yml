# docs/club.md says how to use this.
name: thrice

services:
  thrice:
    build: .
    restart: unless-stopped
    init: true
    environment:
      DATABASE_URL: postgres://thrice@database/thrice
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env} # Outside the address, it may hold any character.
      THRICE_SECRET_KEY: ${THRICE_SECRET_KEY:?Set THRICE_SECRET_KEY in .env}
      THRICE_URL: ${THRICE_URL:?Set THRICE_URL in .env, such as https://games.example.org}
      THRICE_WORKERS: ${THRICE_WORKERS:-2}
      THRICE_TRUSTED_PROXIES: ${THRICE_TRUSTED_PROXIES:-172.16.0.0/12} # Docker's own networks.
      THRICE_HSTS_DAYS:
      THRICE_POSTS_A_MINUTE:
      THRICE_STREAMS_A_PERSON:
      THRICE_STREAMS_A_WORKER:
    ports:
      - ${THRICE_LISTEN:-127.0.0.1:8000}:8000
    volumes:
      - files:/data
    depends_on:
      database:
        condition: service_healthy
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: thrice
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    shm_size: 256mb
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # By TCP, since on its first start it runs for a while on a socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=thrice]
      interval: 5s
      retries: 20

  https:
    profiles: [https]
    image: caddy:2
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, "${THRICE_URL}", --to, "thrice:8000"]
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data
    depends_on:
      thrice:
        condition: service_healthy

volumes:
  certificates:
  database:
  files:
