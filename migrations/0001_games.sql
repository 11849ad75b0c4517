-- Times are Unix seconds and days are whole UTC days since 1970. Guild 0 stands for "outside any server".

CREATE TABLE player (
    id     INTEGER PRIMARY KEY,
    name   TEXT NOT NULL,
    listed INTEGER NOT NULL DEFAULT 0  -- opted in to being named on the global boards
) STRICT;

-- The servers where a player has played, with their display name there.
CREATE TABLE member (
    player_id INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    guild_id  INTEGER NOT NULL,
    name      TEXT NOT NULL,
    PRIMARY KEY (player_id, guild_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE game (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, as old buttons name it
    mode        TEXT NOT NULL,
    player_id   INTEGER REFERENCES player ON DELETE SET NULL,  -- of a co-op, its starter
    guild_id    INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    message_id  INTEGER,           -- the board, if public
    puzzle      TEXT NOT NULL,     -- notation
    shape       TEXT NOT NULL,     -- the puzzle and its jugs, whatever their order or scale
    jugs        TEXT NOT NULL,
    par         INTEGER NOT NULL,
    tier        TEXT,              -- of an issued puzzle
    ease        INTEGER,           -- which rates a ranked game
    picked      INTEGER NOT NULL DEFAULT 0,  -- the player chose the tier
    series      INTEGER,           -- daily: its day; campaign: the level; race: the race; rush: the run
    started_at  REAL NOT NULL,
    ends_at     REAL,
    -- The rest is written once, when the game ends, and can be rebuilt from the steps.
    finished_at REAL,
    outcome     TEXT CHECK (outcome IN ('solved', 'gave up', 'expired', 'replaced')),
    hints       INTEGER,
    score       INTEGER,
    points      INTEGER,
    tally       INTEGER,           -- ranked: rated games so far; daily: the streak; race: the place; rush: cleared so far
    mu          REAL,              -- the player's rating after a rated game
    sigma       REAL,
    CHECK ((finished_at IS NULL) = (outcome IS NULL))
) STRICT;

CREATE INDEX game_by_player ON game (player_id, mode, finished_at);
CREATE INDEX game_by_shape ON game (player_id, shape, started_at);
CREATE INDEX game_open_by_player ON game (player_id, channel_id) WHERE finished_at IS NULL;
CREATE INDEX game_open_by_channel ON game (channel_id, jugs) WHERE finished_at IS NULL;
CREATE INDEX game_due ON game (ends_at) WHERE finished_at IS NULL AND ends_at IS NOT NULL;
CREATE UNIQUE INDEX one_per_player ON game (player_id, mode)
    WHERE finished_at IS NULL AND mode IN ('ranked', 'daily', 'rush');
CREATE UNIQUE INDEX one_per_player_and_channel ON game (player_id, channel_id)
    WHERE finished_at IS NULL AND mode IN ('practice', 'campaign');

-- The log, from which levels, score and review derive.
CREATE TABLE step (
    game_id   INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    action    TEXT NOT NULL,  -- 'fill A', 'pour A B', 'undo', 'restart', 'hint'
    at        REAL NOT NULL,
    player_id INTEGER REFERENCES player ON DELETE SET NULL,  -- only in a co-op
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

CREATE INDEX step_by_player ON step (player_id) WHERE player_id IS NOT NULL;

-- The order in which a player last touched their open games.
CREATE TABLE seat (
    player_id INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    game_id   INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    touched   INTEGER NOT NULL,
    PRIMARY KEY (player_id, game_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX seat_by_game ON seat (game_id);

-- Recent Discord events that changed something, so that a repeat changes nothing.
CREATE TABLE event (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL
) STRICT;
