name: puzzlebot

services:
  puzzlebot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      PUZZLEBOT_DATABASE: /data/puzzlebot.db
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    stop_grace_period: 15s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # rotates by itself

volumes:
  data:
