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
