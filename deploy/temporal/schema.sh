#!/bin/sh
# Creates Temporal's two databases, or brings them up to its version. It runs at every start.
set -eu
export SQL_PLUGIN=postgres12 SQL_HOST=postgres SQL_PORT=5432 SQL_USER=temporal

for pair in temporal:temporal temporal_visibility:visibility; do
  database=${pair%:*}
  versions=/etc/temporal/schema/postgresql/v12/${pair#*:}/versioned
  if ! temporal-sql-tool --db "$database" update-schema -d "$versions"; then
    temporal-sql-tool --db "$database" create
    temporal-sql-tool --db "$database" setup-schema -v 0.0
    temporal-sql-tool --db "$database" update-schema -d "$versions"
  fi
done
