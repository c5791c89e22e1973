# A JSON endpoint. A header that holds a secret would name it: Authorization: Bearer ${JOBS_TOKEN}
url: http://127.0.0.1:8100/api/jobs
every: 1h
headers:
  Accept: application/json
models: off
