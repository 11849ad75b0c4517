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
