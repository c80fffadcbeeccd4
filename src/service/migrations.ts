/** Entry n takes the user database from version n to n + 1. Only ever append: users' files have run the rest. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE runs (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    engine_version INTEGER NOT NULL,
    deck_id TEXT,
    deck_name TEXT NOT NULL,
    file TEXT NOT NULL,
    seat TEXT NOT NULL,
    status TEXT NOT NULL,
    stage TEXT NOT NULL DEFAULT '',
    units INTEGER NOT NULL DEFAULT 0,
    units_done INTEGER NOT NULL DEFAULT 0,
    verdict TEXT,
    problems TEXT,
    created_at INTEGER NOT NULL,
    finished_at INTEGER,
    elapsed_ms INTEGER NOT NULL DEFAULT 0,
    lease TEXT,
    lease_until INTEGER
  ) STRICT;
  CREATE INDEX runs_by_subject ON runs (deck_id, file, seat);
  CREATE INDEX runs_running ON runs (lease_until) WHERE status = 'running';

  -- Everything large is kept apart, so that listing runs reads none of it.
  CREATE TABLE run_documents (
    run TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (run, name)
  ) STRICT;

  CREATE TABLE run_folds (
    run TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    stage INTEGER NOT NULL,
    units INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (run, stage)
  ) STRICT;

  -- The finished units of the stage in progress. Its fold replaces them.
  CREATE TABLE run_units (
    run TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    unit INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (run, unit)
  ) STRICT;

  -- Each run's latest change, deletion included, so that one process can follow what another does.
  CREATE TABLE run_changes (revision INTEGER PRIMARY KEY AUTOINCREMENT, run TEXT NOT NULL UNIQUE) STRICT;
  CREATE TRIGGER run_added AFTER INSERT ON runs BEGIN REPLACE INTO run_changes (run) VALUES (new.id); END;
  CREATE TRIGGER run_changed AFTER UPDATE ON runs BEGIN REPLACE INTO run_changes (run) VALUES (new.id); END;
  CREATE TRIGGER run_deleted AFTER DELETE ON runs BEGIN REPLACE INTO run_changes (run) VALUES (old.id); END;
  `,
  `
  CREATE TABLE batches (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    request TEXT NOT NULL,
    -- The batch whose runs it may reuse.
    previous TEXT,
    created_at INTEGER NOT NULL,
    stopped INTEGER NOT NULL DEFAULT 0,
    lease TEXT,
    lease_until INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  -- Every list and question file as it was when the batch began.
  CREATE TABLE batch_files (
    batch TEXT NOT NULL REFERENCES batches (id) ON DELETE CASCADE,
    file INTEGER NOT NULL,
    name TEXT NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (batch, file)
  ) STRICT;

  CREATE TABLE batch_cells (
    batch TEXT NOT NULL REFERENCES batches (id) ON DELETE CASCADE,
    cell INTEGER NOT NULL,
    place TEXT NOT NULL,
    list_file INTEGER,
    questions_file INTEGER,
    -- Why it has no run.
    problems TEXT,
    run TEXT REFERENCES runs (id) ON DELETE SET NULL,
    fingerprint TEXT,
    reused INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (batch, cell)
  ) STRICT;
  CREATE INDEX batch_cells_by_run ON batch_cells (run);
  `,
];
