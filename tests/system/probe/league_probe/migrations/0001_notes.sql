CREATE TABLE notes (
    position integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    key text NOT NULL,
    note text NOT NULL
);
