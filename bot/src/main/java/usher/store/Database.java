package usher.store;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool.PoolInitializationException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.jdbi.v3.core.statement.StatementExceptions.MessageRendering;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** The connections to the database. All that is particular to SQLite is here. */
final class Database implements AutoCloseable {
  private static final int BUSY_MILLIS = 60_000;
  private static final int SCRUB_MILLIS = 500;

  private final Path file;
  private final HikariDataSource pool;
  private final Jdbi jdbi;

  Database(Path file) {
    this.file = file;
    pool = new HikariDataSource();
    pool.setPoolName("store");
    pool.setDataSource(sqlite(file));
    pool.setMinimumIdle(1);
    pool.setMaximumPoolSize(16);
    pool.setConnectionTimeout(2L * BUSY_MILLIS);
    jdbi = Jdbi.create(pool);
    // Jdbi would otherwise put the values, which are reports' text, into its messages.
    jdbi.getConfig(StatementExceptions.class).setMessageRendering(MessageRendering.NONE);
    try {
      migrate();
    } catch (FlywayException | PoolInitializationException e) {
      pool.close();
      throw failure(e);
    }
  }

  private static SQLiteDataSource sqlite(Path file) {
    SQLiteConfig config = new SQLiteConfig();
    config.setJournalMode(SQLiteConfig.JournalMode.WAL);
    // An intent must be on disk before its write is sent.
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    // A reader that turns writer fails at once if another process wrote. This one waits its turn.
    config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
    config.setBusyTimeout(BUSY_MILLIS);
    config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
    SQLiteDataSource source = new SQLiteDataSource(config);
    source.setUrl("jdbc:sqlite:" + file.toUri());
    return source;
  }

  private void migrate() {
    Flyway.configure()
        .dataSource(pool)
        .locations("classpath:usher/store/migration")
        // By default Flyway lets an older Usher loose on a newer one's tables.
        .ignoreMigrationPatterns(new String[0])
        .load()
        .migrate();
  }

  <T> T read(Function<Handle, T> query) {
    try {
      return jdbi.withHandle(query::apply);
    } catch (JdbiException e) {
      throw failure(e);
    }
  }

  /** One transaction. Calls made inside it, on the same thread, are part of it. */
  <T> T change(Function<Handle, T> change) {
    return read(handle -> handle.inTransaction(change::apply));
  }

  void write(Consumer<Handle> change) {
    change(
        handle -> {
          change.accept(handle);
          return true;
        });
  }

  /**
   * Empties the write-ahead log, which still holds the pages of deleted rows. That holds up all
   * writers while it waits for readers, so it gives way to a slow one, such as an export.
   */
  void scrub() {
    read(
        sql -> {
          pragma(sql, "busy_timeout = " + SCRUB_MILLIS);
          try {
            return pragma(sql, "wal_checkpoint(TRUNCATE)");
          } finally {
            pragma(sql, "busy_timeout = " + BUSY_MILLIS);
          }
        });
  }

  private static int pragma(Handle sql, String pragma) {
    return sql.select("PRAGMA " + pragma).mapTo(int.class).one();
  }

  private StoreException failure(RuntimeException failure) {
    if (failure instanceof FlywayValidateException) {
      return new StoreException(
          file + " was written by another version of Usher. Run that version or a later one.",
          failure);
    }
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    return new StoreException(
        ("The database %s failed: %s. Check that its disk has room and that Usher's user may write"
                + " there. If the file is damaged, restore a backup.")
            .formatted(file, cause.getMessage()),
        failure);
  }

  @Override
  public void close() {
    pool.close();
  }
}
