package dev.patchwright.store.sqlite;

import dev.patchwright.store.database.Format;
import java.nio.file.Path;
import java.util.List;

/** The steps from an empty file to today's format. A released step never changes: add another. */
final class Migrations {
  private static final List<List<String>> STEPS =
      List.of(
          List.of(
              """
              CREATE TABLE documents (
                kind TEXT NOT NULL,
                id TEXT NOT NULL,
                source TEXT NOT NULL,
                tag TEXT NOT NULL,
                position INTEGER NOT NULL,
                body TEXT NOT NULL,
                PRIMARY KEY (kind, id)
              ) STRICT
              """,
              "CREATE INDEX by_position ON documents (kind, position, id)",
              "CREATE INDEX by_source ON documents (kind, source, position, id)",
              "CREATE INDEX by_tag ON documents (kind, tag, position, id)"));

  private Migrations() {}

  /** Returns the format that the file then has. */
  static int apply(Session session, Path file) {
    int format = Integer.parseInt(session.run("PRAGMA user_version").getFirst());
    Format.requireReadable("The store " + file, format);
    for (int step = format; step < Format.CURRENT; step++) {
      STEPS.get(step).forEach(session::run);
      session.run("PRAGMA user_version = " + (step + 1));
    }
    return Format.CURRENT;
  }
}
