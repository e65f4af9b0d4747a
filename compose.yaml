services:
  sacbe:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 20s
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN=... in a .env file beside compose.yaml}
      SACBE_BACKUPS: ${SACBE_BACKUPS:-}
      SACBE_HEARTBEAT_URL: ${SACBE_HEARTBEAT_URL:-}
    volumes:
      - data:/data

volumes:
  data:
