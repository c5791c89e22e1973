#!/bin/sh
# Creates the namespace where it is missing. The roles register their search attributes themselves.
set -u

for _ in $(seq 60); do
  temporal operator namespace describe --namespace default >/dev/null 2>&1 && exit 0
  temporal operator namespace create --namespace default --retention 72h
  sleep 2
done
echo "Temporal has no namespace \"default\". See: docker compose logs temporal" >&2
exit 1
