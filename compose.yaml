services:
  pawlor:
    build: .
    restart: unless-stopped # The image itself waits five minutes after a failure.
    env_file: .env
    environment:
      PAWLOR_DATABASE: /data/pawlor.db
      PAWLOR_HEALTH_PORT: "9108"
    volumes:
      - data:/data
    logging:
      options:
        max-size: 10m
        max-file: "3"

volumes:
  data:
