services:
  sacbe:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 20s
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN=... in a .env file beside compose.yaml}
      SACBE_BACKUPS: ${SACBE_BACKUPS:-}
      # In .env it names a folder of the host's, which the bot sees as /backups.
      SACBE_BACKUP_FOLDER: ${SACBE_BACKUP_FOLDER:+/backups}
      SACBE_HEARTBEAT_URL: ${SACBE_HEARTBEAT_URL:-}
    volumes:
      - data:/data
      - ${SACBE_BACKUP_FOLDER:-backups}:/backups

volumes:
  data:
  # It stays empty, and only stands in where no folder is named.
  backups:
