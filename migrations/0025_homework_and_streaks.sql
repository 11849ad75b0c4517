-- DELETED DATA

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

-- THE DAILY

-- A reminder keeps its time zone. The zones of those set so far were not stored, so they stay in UTC.
ALTER TABLE reminder ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';

DROP INDEX reminder_due;
CREATE INDEX reminder_due ON reminder (application_id, zone, hour, settled_day);

-- Streaks come from the solves alone. The copies kept beside them went by the rules of the release that made them.
ALTER TABLE daily_game DROP COLUMN streak;
ALTER TABLE daily_game DROP COLUMN freezes;

CREATE TABLE reckoning (
    player_id   INTEGER PRIMARY KEY REFERENCES player ON DELETE CASCADE,
    valid_from  REAL NOT NULL,
    valid_until REAL
) STRICT;

CREATE INDEX reckoning_by_start ON reckoning (valid_from);
CREATE INDEX reckoning_by_end ON reckoning (valid_until) WHERE valid_until IS NOT NULL;

-- Everyone's is out of date. The longest overdue are worked out first, so those are made the latest to have played.
INSERT INTO reckoning SELECT player_id, 0, -max(day) FROM daily_game JOIN player ON id = player_id GROUP BY player_id;

-- LEARNING

CREATE INDEX game_shared_by_channel ON game (channel_id) WHERE shared;

CREATE TABLE right_answer (
    player_id INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    question  TEXT NOT NULL,
    PRIMARY KEY (player_id, question)
) STRICT, WITHOUT ROWID;

-- Solving the quiz's three puzzles used to finish its lesson, which must stay finished.
INSERT INTO right_answer
SELECT player_id, value
FROM (
    SELECT begun.player_id
    FROM game AS begun JOIN game AS solved USING (player_id, shape)
    WHERE begun.mode = 'exercise' AND begun.puzzle IN ('6,9 to total 12', '6,10,15 to 1', '4,7 to 4,1')
      AND solved.id >= begun.id AND solved.outcome = 'solved' AND NOT solved.shared AND solved.round_of IS NULL
    GROUP BY begun.player_id HAVING count(DISTINCT begun.puzzle) = 3
), json_each('["6,9 to total 12", "8,12,20 to 6", "3,5 to 2,2", "6,10,15 to 1", "4,6,9 to 3,5,7", "4,7 to 4,1"]');

CREATE TABLE slip_game (
    game_id   INTEGER PRIMARY KEY REFERENCES game ON DELETE CASCADE,
    origin_id INTEGER NOT NULL
) STRICT;

-- HOMEWORK

ALTER TABLE contest ADD title TEXT;
ALTER TABLE contest ADD due_at REAL;
ALTER TABLE contest ADD overdue INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrant ADD username TEXT;
ALTER TABLE contest_game ADD moves INTEGER;
ALTER TABLE contest_game ADD taken_back INTEGER;

CREATE INDEX contest_by_due ON contest (coalesce(due_at, ends_at)) WHERE closed = 0 AND overdue = 0;

-- Games that were finished before undo was free keep the count that they were scored on, which is every move.
UPDATE contest_game SET taken_back = 0, moves = (
    SELECT count(*) FROM step
    WHERE step.game_id = contest_game.game_id AND action NOT IN ('undo', 'restart') AND action NOT LIKE 'hint%'
)
WHERE game_id IN (SELECT id FROM game WHERE outcome IN ('solved', 'gave up'));

-- THE SPOILER GUARD

CREATE TABLE visit (
    player_id INTEGER NOT NULL,
    guild_id  INTEGER NOT NULL,
    seen_day  INTEGER NOT NULL,
    PRIMARY KEY (player_id, guild_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX visit_by_day ON visit (seen_day);

CREATE TABLE contest_essence (
    contest_id INTEGER NOT NULL REFERENCES contest ON DELETE CASCADE,
    essence    TEXT NOT NULL,
    position   INTEGER NOT NULL,
    PRIMARY KEY (contest_id, essence, position)
) STRICT, WITHOUT ROWID;

-- SQL cannot work out an essence, so the puzzles so far get the one that every search finds.
INSERT INTO contest_essence SELECT contest_id, 'unknown', position FROM contest_puzzle;
