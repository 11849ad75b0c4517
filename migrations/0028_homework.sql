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
