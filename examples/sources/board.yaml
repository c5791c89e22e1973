# One page, checked every quarter of an hour. Its parser is board.js.
url: http://127.0.0.1:8100/
every: 15m
key: link
