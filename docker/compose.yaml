# Halfbound behind Caddy. Put DOMAIN=club.example in a file .env beside this one, with any
# HALFBOUND_ settings, and then: docker compose up --build --detach
name: halfbound

services:
  halfbound:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    env_file: .env
    environment:
      HALFBOUND_PUBLIC_URL: https://${DOMAIN:?Put DOMAIN=club.example in docker/.env}
      # No port is published, so whatever range Docker picks, only Caddy is on it.
      HALFBOUND_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes: [data:/data]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      halfbound: {condition: service_healthy}
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: halfbound:8080
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
