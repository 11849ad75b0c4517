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
