# Build it from the root of the tree: docker build -f docker/Dockerfile -t halfbound .

FROM debian:12-slim AS build
WORKDIR /src
# The tools first, so that a change to the code does not fetch them again.
COPY scripts/packages.sh scripts/
COPY .npmrc package.json package-lock.json ./
RUN bash -ec 'source scripts/packages.sh; install_for_packaging'
COPY . .
RUN ./run package

FROM debian:12-slim
COPY --from=build /src/build/halfbound.deb /tmp/
# The user's number is fixed, so that a volume is still its own after an upgrade.
RUN useradd --uid 10001 --user-group --home-dir /data --shell /usr/sbin/nologin halfbound \
 && install -d -o halfbound -g halfbound -m 700 /data \
 && apt-get update \
 && apt-get install -y --no-install-recommends /tmp/halfbound.deb curl \
 && rm -rf /tmp/halfbound.deb /var/lib/apt/lists/*
ENV HALFBOUND_DB=/data/halfbound.db HALFBOUND_BACKUPS=/data/backups HALFBOUND_LISTEN=0.0.0.0:8080
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=5m \
  CMD curl -fsS --noproxy '*' "http://127.0.0.1:${HALFBOUND_LISTEN##*:}/healthz"
ENTRYPOINT ["halfbound"]
CMD ["serve"]
