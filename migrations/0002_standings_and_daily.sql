-- One leaderboard: a board, in a server (scope 0 is global), for the period that began on day `since`.
CREATE TABLE ladder (
    id     INTEGER PRIMARY KEY,
    period TEXT NOT NULL,
    since  INTEGER NOT NULL,
    board  TEXT NOT NULL,
    scope  INTEGER NOT NULL,
    UNIQUE (period, since, board, scope)
) STRICT;

CREATE TABLE standing (
    player_id INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    ladder_id INTEGER NOT NULL REFERENCES ladder ON DELETE CASCADE,
    value     INTEGER NOT NULL,
    expires   INTEGER,  -- the day on which it is dropped, if any
    PRIMARY KEY (player_id, ladder_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX standing_by_rank ON standing (ladder_id, value DESC, player_id);
CREATE INDEX standing_by_expiry ON standing (expires) WHERE expires IS NOT NULL;

CREATE TABLE daily (
    day    INTEGER PRIMARY KEY,
    puzzle TEXT NOT NULL,
    tier   TEXT NOT NULL,
    salt   BLOB NOT NULL
) STRICT;

CREATE UNIQUE INDEX one_daily_attempt ON game (player_id, series) WHERE mode = 'daily';
