CREATE TABLE server (
    guild_id         INTEGER PRIMARY KEY,
    prefix           TEXT NOT NULL,
    language         TEXT,
    threads          INTEGER NOT NULL,
    channels         TEXT NOT NULL,  -- a JSON list of ids; empty allows all
    daily_channel_id INTEGER,
    daily_hour       INTEGER NOT NULL,
    daily_problem    TEXT,           -- why the announcement stopped
    attempted_day    INTEGER NOT NULL,
    announced_day    INTEGER NOT NULL
) STRICT;

CREATE TABLE hidden (
    player_id INTEGER NOT NULL,
    guild_id  INTEGER NOT NULL REFERENCES server ON DELETE CASCADE,
    PRIMARY KEY (player_id, guild_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE race (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    state      TEXT NOT NULL CHECK (state IN ('lobby', 'running', 'over')),
    tier       TEXT NOT NULL,
    puzzle     TEXT,
    ends_at    REAL NOT NULL,
    announced  INTEGER NOT NULL DEFAULT 0  -- the channel has been shown how it ended
) STRICT;

CREATE UNIQUE INDEX one_race_per_channel ON race (channel_id) WHERE state != 'over';
CREATE INDEX race_unannounced ON race (id) WHERE NOT announced;

CREATE TABLE racer (
    race_id   INTEGER NOT NULL REFERENCES race ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    UNIQUE (race_id, player_id)
) STRICT;

CREATE INDEX racer_by_player ON racer (player_id);

CREATE UNIQUE INDEX one_race_attempt ON game (series, player_id) WHERE mode = 'race';
CREATE UNIQUE INDEX one_coop_per_channel ON game (channel_id) WHERE finished_at IS NULL AND mode = 'coop';

-- Salted hashes of players who deleted their data after opening the day's daily. Cleared when the day ends.
CREATE TABLE daily_marker (
    day    INTEGER NOT NULL,
    digest BLOB NOT NULL,
    PRIMARY KEY (day, digest)
) STRICT, WITHOUT ROWID;
