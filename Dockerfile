# The last stage runs every role but `browser`, which is built with --target browser.
FROM maven:3.10-eclipse-temurin-25 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2,sharing=locked \
    archive=$(./patchwright package) && mkdir /opt/patchwright && tar -xzf "$archive" -C /opt/patchwright --strip-components=1

FROM build AS build-browser
RUN --mount=type=cache,target=/root/.m2,sharing=locked ./patchwright browser --build

# Debian, since Ubuntu has Chromium only as a snap.
FROM debian:13-slim AS base
ENV JAVA_HOME=/opt/java/openjdk PATH=/opt/patchwright:$PATH LANG=C.UTF-8 HOME=/tmp
RUN apt-get update \
    && apt-get install -y --no-install-recommends bubblewrap ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --home-dir /tmp patchwright \
    && install -d -m 700 -o patchwright /data /blobs
COPY --from=build /opt/java/openjdk /opt/java/openjdk
COPY --from=build /opt/patchwright /opt/patchwright
WORKDIR /tmp
ENTRYPOINT ["patchwright"]

FROM base AS browser
RUN apt-get update \
    && apt-get install -y --no-install-recommends chromium fonts-liberation \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build-browser /source/browser/target/lib /opt/patchwright/lib/browser
USER 10001:10001
CMD ["browser"]

FROM base AS patchwright
RUN patchwright warm
USER 10001:10001
CMD ["--help"]
