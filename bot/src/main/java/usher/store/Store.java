package usher.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import org.jspecify.annotations.Nullable;

/** One data folder. Several processes may have it open, of which one may be the running bot. */
public final class Store implements AutoCloseable {
  /** Holds what belongs to no project. The configuration allows no such name. */
  private static final String SHARED = "";

  private final Path folder;
  private final Database database;
  private @Nullable FileChannel claim;

  private Store(Path folder) {
    this.folder = folder;
    this.database = new Database(fileIn(folder));
  }

  /** Creates what is missing, and brings an earlier version's tables up to date. */
  public static Store open(Path folder) {
    makeFolder(folder);
    return new Store(folder.toAbsolutePath());
  }

  /** Makes the folder if it is missing. Whatever else writes there must call this first. */
  public static void makeFolder(Path folder) {
    try {
      Files.createDirectories(folder, ownerOnly(folder));
    } catch (IOException e) {
      throw new StoreException(
          "The data folder %s cannot be made. Give --data a folder that Usher's user may write to."
              .formatted(folder),
          e);
    }
  }

  /** Whether anything was ever stored in the folder. */
  public static boolean existsIn(Path folder) {
    return Files.exists(fileIn(folder));
  }

  private static Path fileIn(Path folder) {
    return folder.resolve("usher.db");
  }

  /** The folder holds reports that may be private to a group. */
  private static FileAttribute<?>[] ownerOnly(Path folder) {
    return folder.getFileSystem().supportedFileAttributeViews().contains("posix")
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"))
        }
        : new FileAttribute<?>[0];
  }

  /**
   * Makes this process the folder's only bot, until it closes the store or dies.
   *
   * @throws StoreException if another one is
   */
  public void claim() {
    Path file = folder.resolve("run.lock");
    try {
      claim = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (claim.tryLock() == null) {
        throw taken();
      }
    } catch (OverlappingFileLockException e) {
      throw taken();
    } catch (IOException e) {
      throw new StoreException(
          file + " cannot be locked. Give --data a local folder that Usher's user may write to.",
          e);
    }
  }

  private StoreException taken() {
    return new StoreException(
        "Another Usher is already running on %s. Stop it first, or give this one its own --data."
            .formatted(folder));
  }

  public Path folder() {
    return folder;
  }

  public ProjectStore project(String name) {
    return new ProjectStore(database, name);
  }

  /** What was learned from history files, with no tracker. */
  public ProjectStore files() {
    return project(SHARED);
  }

  public Pause pause() {
    return new Pause(new Notes(database, SHARED));
  }

  @Override
  public void close() {
    database.close();
    try {
      if (claim != null) {
        claim.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
