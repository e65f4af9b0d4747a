services:
  sacbe:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 20s
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN=... in a .env file beside compose.yaml}
    volumes:
      - data:/data

volumes:
  data:
