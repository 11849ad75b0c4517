CREATE INDEX game_shared_by_channel ON game (channel_id) WHERE shared;
