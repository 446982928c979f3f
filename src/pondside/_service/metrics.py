"""What a host can watch with Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

TABLES = Gauge("pondside_tables", "Tables that someone is watching on this node.")
TABLES_OPENED = Counter("pondside_tables_opened", "Tables made on this node.")
CONNECTIONS = Gauge("pondside_connections", "Open WebSockets and long polls.")
MOVE_SECONDS = Histogram(
    "pondside_move_seconds",
    "From a player's move arriving to its being on disk.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1),
)
BOT_QUEUE = Gauge("pondside_bot_queue", "Bots' moves, hints and reviews under way or waiting.")
SEARCH_FAILURES = Counter("pondside_search_failures", "Bots' searches that raised an error.")
