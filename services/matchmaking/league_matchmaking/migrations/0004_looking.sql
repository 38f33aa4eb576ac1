-- Who can be invited to a game that has no queue.
CREATE TABLE looking_to_play (
    game text NOT NULL,
    player_id text COLLATE "C" NOT NULL,
    since_ms bigint NOT NULL,
    PRIMARY KEY (player_id, game)
);
