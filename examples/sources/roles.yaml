# A paginated list whose rows gain fields from their own pages, each weekday morning.
url: http://127.0.0.1:8100/jobs?page=1
every: 0 7 * * 1-5 Europe/Berlin
key: link
pages:
  next: a[rel=next]
  limit: 10
details:
  link: link
  parser: role.js
  refresh: 7d
