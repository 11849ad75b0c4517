-- The database as the migrations leave it. This file is for reading: a test holds it to them.
-- Times are Unix seconds, and a day is a UTC day counted from 1970. Guild 0 is a direct message or a group chat.


-- PLAYERS

CREATE TABLE player (
    id     INTEGER PRIMARY KEY,
    name   TEXT NOT NULL,
    listed INTEGER NOT NULL DEFAULT 0  -- has chosen to be named on the global leaderboards
) STRICT;

-- A player in a server where they have played.
CREATE TABLE member (
    player_id      INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    guild_id       INTEGER NOT NULL,
    name           TEXT NOT NULL,
    seen_day       INTEGER NOT NULL DEFAULT 0,  -- when they last used the bot there
    uncounted_from INTEGER,  -- the finish number of their first game that is not yet on its leaderboards
    PRIMARY KEY (player_id, guild_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX member_by_server ON member (guild_id);
CREATE INDEX member_with_uncounted ON member (seen_day) WHERE uncounted_from IS NOT NULL;

-- Someone who has used the bot in a server without playing there, so that the spoiler guard can follow them.
CREATE TABLE visit (
    player_id INTEGER NOT NULL,  -- who may have no row in `player`
    guild_id  INTEGER NOT NULL,
    seen_day  INTEGER NOT NULL,  -- the last; the row is deleted 30 days later
    PRIMARY KEY (player_id, guild_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX visit_by_day ON visit (seen_day);

-- What must be remembered of a player who has deleted their data: a salted hash of their id.
CREATE TABLE marker (
    about     TEXT NOT NULL,
    subject   INTEGER NOT NULL,  -- the server, day or contest
    detail    TEXT NOT NULL,
    salt      BLOB NOT NULL,
    digest    BLOB NOT NULL,
    forget_on INTEGER            -- by the calendar
) STRICT;

CREATE INDEX marker_by_subject ON marker (about, subject);


-- GAMES

CREATE TABLE game (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, since old buttons name it
    mode          TEXT NOT NULL,
    shared        INTEGER NOT NULL,  -- anyone in the channel may move
    player_id     INTEGER REFERENCES player ON DELETE SET NULL,  -- of a shared game, its starter
    guild_id      INTEGER NOT NULL,
    channel_id    INTEGER NOT NULL,
    message_id    INTEGER,           -- the board, if it is public
    puzzle        TEXT NOT NULL,     -- in notation
    shape         TEXT NOT NULL,     -- the same for any order or scale of the puzzle
    jugs          TEXT NOT NULL,     -- the same for any order or scale of its jugs
    par           INTEGER NOT NULL,
    tier          TEXT,              -- of an issued puzzle
    ease          INTEGER,
    picked        INTEGER NOT NULL,  -- the player chose the tier
    started_at    REAL NOT NULL,
    ends_at       REAL,
    finished_at   REAL,
    outcome       TEXT CHECK (outcome IN ('solved', 'gave up', 'expired', 'replaced')),
    hints         INTEGER,
    score         INTEGER,
    points        INTEGER,
    theme         TEXT,              -- that the player chose
    finish_number INTEGER,           -- counts games in the order that they ended, whatever the clock said
    round_of      INTEGER,           -- in a series of quick games on one board, the id of the first
    seconds       REAL,              -- that it took
    CHECK ((finished_at IS NULL) = (outcome IS NULL))
) STRICT;

CREATE INDEX game_by_player ON game (player_id, mode, finished_at);
CREATE INDEX game_by_finish ON game (player_id, finish_number);
CREATE INDEX game_by_shape ON game (player_id, shape) WHERE round_of IS NULL;
CREATE INDEX game_by_round ON game (round_of) WHERE round_of IS NOT NULL;
CREATE INDEX game_open_by_player ON game (player_id, channel_id) WHERE finished_at IS NULL;
CREATE INDEX game_open_by_channel ON game (channel_id, jugs) WHERE finished_at IS NULL;
CREATE INDEX game_shared_by_channel ON game (channel_id) WHERE shared;
CREATE INDEX game_due ON game (ends_at) WHERE finished_at IS NULL AND ends_at IS NOT NULL;
CREATE INDEX game_expired ON game (ends_at) WHERE outcome = 'expired';
CREATE UNIQUE INDEX one_per_player ON game (player_id, mode)
    WHERE finished_at IS NULL AND mode IN ('ranked', 'daily', 'rush');
CREATE UNIQUE INDEX one_per_player_and_channel ON game (player_id, channel_id)
    WHERE finished_at IS NULL AND mode IN ('practice', 'campaign');
CREATE UNIQUE INDEX one_shared_per_channel ON game (channel_id) WHERE finished_at IS NULL AND shared;

-- A game's log, from which its levels, hints and review are worked out.
CREATE TABLE step (
    game_id   INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    action    TEXT NOT NULL,  -- such as 'fill A', 'pour A B', 'undo', 'restart' or 'hint idea'
    at        REAL NOT NULL,
    player_id INTEGER REFERENCES player ON DELETE SET NULL,  -- only in a shared game
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

CREATE INDEX step_by_player ON step (player_id) WHERE player_id IS NOT NULL;

-- The game that a player's commands in a channel are for, whether or not it is still open.
CREATE TABLE last_touched (
    player_id      INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    channel_id     INTEGER NOT NULL,
    game_id        INTEGER NOT NULL,
    shared_game_id INTEGER,  -- the shared game that was open there at the time
    PRIMARY KEY (player_id, channel_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE games_finished (count INTEGER NOT NULL) STRICT;


-- STANDINGS

-- A player's rating after each rated game.
CREATE TABLE rating (
    player_id INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    game_id   INTEGER NOT NULL,
    games     INTEGER NOT NULL,  -- rated so far, this one included
    mu        REAL NOT NULL,
    sigma     REAL NOT NULL,
    PRIMARY KEY (player_id, game_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE leaderboard (
    id     INTEGER PRIMARY KEY,
    period TEXT NOT NULL,     -- today, week, month or all
    since  INTEGER NOT NULL,  -- the period's first day
    name   TEXT NOT NULL,
    scope  INTEGER NOT NULL,  -- a server, or 0 for everyone
    UNIQUE (period, since, name, scope)
) STRICT;

CREATE TABLE standing (
    player_id      INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    leaderboard_id INTEGER NOT NULL REFERENCES leaderboard ON DELETE CASCADE,
    value          INTEGER NOT NULL,  -- for one day's daily, the score and then five digits that rise with speed
    expires        INTEGER,           -- the day from which it is kept but not listed
    listed         INTEGER NOT NULL DEFAULT 1,
    band           INTEGER AS (iif(value < 128, value, value / 64 * 64)),
    PRIMARY KEY (player_id, leaderboard_id)
) STRICT, WITHOUT ROWID;

-- Without `listed` among its columns, SQLite would look up every row that it walks past.
CREATE INDEX standing_by_rank ON standing (leaderboard_id, value DESC, player_id, listed) WHERE listed;
CREATE INDEX standing_by_expiry ON standing (listed, expires) WHERE expires IS NOT NULL;

-- How many players are listed in each band of values, so that a rank or a deep page need not count all those above it.
-- Low values, where ties are many, have a band each.
CREATE TABLE standing_band (
    leaderboard_id INTEGER NOT NULL,
    lowest         INTEGER NOT NULL,
    players        INTEGER NOT NULL,
    PRIMARY KEY (leaderboard_id, lowest)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER standing_added AFTER INSERT ON standing BEGIN
    INSERT INTO standing_band VALUES (new.leaderboard_id, new.band, new.listed)
    ON CONFLICT DO UPDATE SET players = players + new.listed;
END;

CREATE TRIGGER standing_removed AFTER DELETE ON standing BEGIN
    UPDATE standing_band SET players = players - old.listed WHERE leaderboard_id = old.leaderboard_id AND lowest = old.band;
    DELETE FROM standing_band WHERE leaderboard_id = old.leaderboard_id AND lowest = old.band AND players = 0;
END;

CREATE TRIGGER standing_changed AFTER UPDATE ON standing WHEN old.band != new.band OR old.listed != new.listed BEGIN
    UPDATE standing_band SET players = players - old.listed WHERE leaderboard_id = old.leaderboard_id AND lowest = old.band;
    DELETE FROM standing_band WHERE leaderboard_id = old.leaderboard_id AND lowest = old.band AND players = 0;
    INSERT INTO standing_band VALUES (new.leaderboard_id, new.band, new.listed)
    ON CONFLICT DO UPDATE SET players = players + new.listed;
END;


-- For how long a player's place on the streak leaderboards is known to be right. Outside that, it is worked out again.
CREATE TABLE reckoning (
    player_id   INTEGER PRIMARY KEY REFERENCES player ON DELETE CASCADE,
    valid_from  REAL NOT NULL,
    valid_until REAL  -- none if only another game can change it
) STRICT;

CREATE INDEX reckoning_by_start ON reckoning (valid_from);
CREATE INDEX reckoning_by_end ON reckoning (valid_until) WHERE valid_until IS NOT NULL;

-- MODES

CREATE TABLE campaign_game (
    game_id INTEGER PRIMARY KEY REFERENCES game ON DELETE CASCADE,
    level   INTEGER NOT NULL
) STRICT;

-- A question of a lesson's quiz that the player has answered rightly.
CREATE TABLE right_answer (
    player_id INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    question  TEXT NOT NULL,  -- its puzzle, in notation
    PRIMARY KEY (player_id, question)
) STRICT, WITHOUT ROWID;

-- Practice from a slip, and the game of the whole puzzle that it came from.
CREATE TABLE slip_game (
    game_id   INTEGER PRIMARY KEY REFERENCES game ON DELETE CASCADE,
    origin_id INTEGER NOT NULL
) STRICT;

CREATE TABLE rush_game (
    game_id   INTEGER PRIMARY KEY REFERENCES game ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    run       INTEGER NOT NULL,            -- counted from 1 for each player
    cleared   INTEGER NOT NULL DEFAULT 0,  -- in the run before this game
    missed    INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX rush_game_by_run ON rush_game (player_id, run);

CREATE TABLE sprint (
    game_id   INTEGER PRIMARY KEY REFERENCES game ON DELETE CASCADE,  -- its first round
    player_id INTEGER NOT NULL,
    language  TEXT NOT NULL,              -- of its ending, which nobody asks for
    cleared   INTEGER,                    -- once it is over
    announced INTEGER NOT NULL DEFAULT 0  -- its board shows that it is over
) STRICT;

CREATE INDEX sprint_by_player ON sprint (player_id, cleared);
CREATE INDEX sprint_unannounced ON sprint (game_id) WHERE NOT announced;

-- A race, a challenge or homework. A race is a challenge with a lobby and ten minutes.
CREATE TABLE contest (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    kind       TEXT NOT NULL,     -- the mode of its games
    number     INTEGER,           -- that its buttons carry; races and challenges were once numbered apart
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,           -- its card
    language   TEXT,
    tier       TEXT,
    started_at REAL NOT NULL,
    ends_at    REAL NOT NULL,
    in_lobby   INTEGER NOT NULL,
    for_all    INTEGER NOT NULL,  -- or only for its entrants, its sender and the player named
    sender_id  INTEGER REFERENCES player ON DELETE SET NULL,
    named_id   INTEGER,           -- who may never have played
    chosen     INTEGER NOT NULL,  -- its sender chose the puzzles, and so knows them
    forget_on  INTEGER,           -- by the calendar: when it loses `named_id` and its markers
    closed     INTEGER NOT NULL,  -- as its card says; whether it can be taken goes by the clock
    version    INTEGER NOT NULL,  -- rises with each change to the card
    shown      INTEGER NOT NULL,  -- the version that the channel has
    title      TEXT,              -- of homework
    due_at     REAL,              -- of homework, which takes late work until `ends_at`
    overdue    INTEGER NOT NULL DEFAULT 0,  -- its card says that the deadline has passed
    UNIQUE (kind, number)
) STRICT;

CREATE INDEX contest_by_sender ON contest (sender_id);
CREATE INDEX contest_by_named ON contest (named_id) WHERE named_id IS NOT NULL;
CREATE INDEX contest_by_place ON contest (guild_id, ends_at);
CREATE INDEX contest_by_end ON contest (closed, ends_at);
CREATE INDEX contest_by_earliest ON contest (2 * started_at - ends_at) WHERE closed = 0;
CREATE INDEX contest_by_due ON contest (coalesce(due_at, ends_at)) WHERE closed = 0 AND overdue = 0;
CREATE INDEX contest_to_forget ON contest (forget_on) WHERE forget_on IS NOT NULL;
CREATE INDEX contest_unshown ON contest (id) WHERE shown != version AND message_id;

CREATE TABLE contest_puzzle (
    contest_id INTEGER NOT NULL REFERENCES contest ON DELETE CASCADE,
    position   INTEGER NOT NULL,  -- counted from 0
    puzzle     TEXT NOT NULL,
    shape      TEXT NOT NULL,
    par        INTEGER NOT NULL,
    tier       TEXT,
    PRIMARY KEY (contest_id, position)
) STRICT, WITHOUT ROWID;

-- The keys that a contest's puzzle shares with its copies, so that the spoiler guard need not read every puzzle.
CREATE TABLE contest_essence (
    contest_id INTEGER NOT NULL REFERENCES contest ON DELETE CASCADE,
    essence    TEXT NOT NULL,  -- from `likeness.essences`; or 'unknown' from before format 25, which every search finds
    position   INTEGER NOT NULL,
    PRIMARY KEY (contest_id, essence, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE entrant (
    contest_id INTEGER NOT NULL REFERENCES contest ON DELETE CASCADE,
    player_id  INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    fresh      INTEGER NOT NULL DEFAULT 1,  -- they knew none of its puzzles, and had no hints
    won        INTEGER NOT NULL DEFAULT 0,  -- a race, against somebody
    -- The totals of their games.
    begun      INTEGER NOT NULL DEFAULT 0,
    finished   INTEGER NOT NULL DEFAULT 0,
    solved     INTEGER NOT NULL DEFAULT 0,
    score      INTEGER NOT NULL DEFAULT 0,
    seconds    REAL NOT NULL DEFAULT 0,
    username   TEXT,  -- only in homework
    UNIQUE (contest_id, player_id)
) STRICT;

CREATE INDEX entrant_by_player ON entrant (player_id);

-- An attempt, or the game of another mode whose score is there to be beaten.
CREATE TABLE contest_game (
    contest_id INTEGER NOT NULL REFERENCES contest ON DELETE CASCADE,
    player_id  INTEGER NOT NULL,
    position   INTEGER NOT NULL,
    game_id    INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    slip       TEXT,  -- its first, or '' for none; kept once it is over, so that a class's results come at once
    moves      INTEGER,  -- as its result showed; kept, like the slip, once it is solved or given up
    taken_back INTEGER,
    PRIMARY KEY (contest_id, player_id, position)
) STRICT, WITHOUT ROWID;

CREATE INDEX contest_game_by_game ON contest_game (game_id);


-- THE DAILY

CREATE TABLE daily (
    day    INTEGER PRIMARY KEY,
    puzzle TEXT NOT NULL,
    tier   TEXT NOT NULL
) STRICT;

CREATE TABLE daily_game (
    game_id   INTEGER PRIMARY KEY REFERENCES game ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    day       INTEGER NOT NULL,
    posted    INTEGER NOT NULL DEFAULT 0,  -- by `Share`
    UNIQUE (player_id, day)
) STRICT;

CREATE TABLE announcement (
    guild_id       INTEGER PRIMARY KEY REFERENCES server ON DELETE CASCADE,
    channel_id     INTEGER,
    hour           INTEGER NOT NULL,
    problem        TEXT,     -- why the last one failed
    attempted_day  INTEGER NOT NULL,
    enabled        INTEGER NOT NULL DEFAULT 0,
    provisional_id INTEGER,  -- a message that went out while some were still playing
    settled_day    INTEGER NOT NULL DEFAULT 0  -- the last day that needs nothing more
) STRICT;

CREATE INDEX announcement_due ON announcement (hour, settled_day) WHERE enabled AND problem IS NOT 'deleted';
CREATE INDEX announcement_provisional ON announcement (attempted_day) WHERE provisional_id;

CREATE TABLE reminder (
    player_id      INTEGER PRIMARY KEY REFERENCES player ON DELETE CASCADE,
    application_id INTEGER NOT NULL,  -- the one that they asked, since no other may write to them
    channel_id     INTEGER,           -- of its direct messages with them, once opened
    language       TEXT NOT NULL,
    hour           INTEGER,           -- none while it is off
    undeliverable  INTEGER NOT NULL DEFAULT 0,  -- it was switched off because their direct messages were closed
    settled_day    INTEGER,           -- the last day that needs nothing more
    attempted_day  INTEGER,
    minute         INTEGER NOT NULL DEFAULT 0,
    unanswered     INTEGER NOT NULL DEFAULT 0,  -- sent since they last opened a daily
    zone           TEXT NOT NULL DEFAULT 'UTC'  -- of its hour and minute, such as Europe/London or UTC+05:30
) STRICT;

CREATE INDEX reminder_due ON reminder (application_id, zone, hour, settled_day);

-- The last few days of an announcement or a reminder, since a wrong clock can bring one round again.
CREATE TABLE day_sent (
    guild_id  INTEGER REFERENCES announcement ON DELETE CASCADE,
    player_id INTEGER REFERENCES reminder ON DELETE CASCADE,
    day       INTEGER NOT NULL,
    UNIQUE (guild_id, day),
    UNIQUE (player_id, day)
) STRICT;


-- SERVERS

-- A server without a row has the default settings.
CREATE TABLE server (
    guild_id INTEGER PRIMARY KEY,
    prefix   TEXT NOT NULL,
    language TEXT,
    threads  INTEGER NOT NULL,
    channels TEXT NOT NULL  -- a JSON list; an empty one allows them all
) STRICT;

CREATE TABLE hidden (
    player_id INTEGER NOT NULL,
    guild_id  INTEGER NOT NULL REFERENCES server ON DELETE CASCADE,
    PRIMARY KEY (player_id, guild_id)
) STRICT, WITHOUT ROWID;

-- A server that has had its welcome since the bot last joined it.
CREATE TABLE welcome (
    guild_id INTEGER PRIMARY KEY REFERENCES server ON DELETE CASCADE
) STRICT;

-- A server with settings that Discord no longer lists among the bot's.
CREATE TABLE absence (
    guild_id INTEGER PRIMARY KEY REFERENCES server ON DELETE CASCADE,
    since    INTEGER NOT NULL  -- by the calendar
) STRICT;

-- A server that has asked for roles. The row outlives switching them off, until they have been deleted.
CREATE TABLE role_server (
    guild_id    INTEGER PRIMARY KEY REFERENCES server ON DELETE CASCADE,
    enabled     INTEGER NOT NULL,
    synced_hour INTEGER,  -- counted from 1970; none while something is known to have changed
    problem     TEXT
) STRICT;

-- The roles that the bot made, which are the only ones that it gives out.
CREATE TABLE role (
    guild_id INTEGER NOT NULL REFERENCES role_server ON DELETE CASCADE,
    name     TEXT NOT NULL,  -- in English, whatever it is called there
    id       INTEGER NOT NULL,
    PRIMARY KEY (guild_id, name)
) STRICT, WITHOUT ROWID;

-- Who was last seen to hold each role.
CREATE TABLE role_holder (
    guild_id  INTEGER NOT NULL,
    name      TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    PRIMARY KEY (guild_id, name, player_id),
    FOREIGN KEY (guild_id, name) REFERENCES role ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE INDEX role_holder_by_player ON role_holder (player_id);
CREATE INDEX role_server_due ON role_server (synced_hour);


-- BOOKKEEPING

-- The Discord events of the last day that changed something, so that none counts twice.
CREATE TABLE event (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL
) STRICT;

-- One row, counting the days that the bot has seen go by. However far the clock jumps, that counts as one.
CREATE TABLE calendar (
    today     INTEGER,
    days_seen INTEGER NOT NULL
) STRICT;

-- Whole days on which the bot was not running.
CREATE TABLE downtime (
    first_day INTEGER PRIMARY KEY,
    last_day  INTEGER NOT NULL
) STRICT;

-- Players whose data is being erased. A row goes with its player, so one that is left marks an erasure cut short.
CREATE TABLE owed_erasure (
    player_id INTEGER PRIMARY KEY REFERENCES player ON DELETE CASCADE
) STRICT;

-- Roles still to be taken back from players who have deleted their data.
CREATE TABLE owed_role (
    guild_id  INTEGER NOT NULL,
    name      TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, name, player_id),
    FOREIGN KEY (guild_id, name) REFERENCES role ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Such a row is the last to hold its player's id, whether it goes by itself, with its role or with its server.
CREATE TRIGGER owed_role_leaves_traces AFTER DELETE ON owed_role BEGIN
    INSERT INTO owed_scrub (id) VALUES (NULL);
END;

-- A row for each erasure whose traces may still be in the database's files.
CREATE TABLE owed_scrub (
    id INTEGER PRIMARY KEY AUTOINCREMENT
) STRICT;
