# This file has not been built or tested. From the repository's root:
#   docker build -f deploy/Dockerfile -t fanorona .
#   docker run -d --restart on-failure:10 --env-file .env -v fanorona:/data fanorona

FROM rust:1-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /usr/local

FROM debian:bookworm-slim
RUN useradd --system fanorona && install -d -o fanorona /data
COPY --from=build /usr/local/bin/fanorona /usr/local/bin/
USER fanorona
ENV FANORONA_DATA_DIR=/data
VOLUME /data
ENTRYPOINT ["fanorona"]
