package usher.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Results that can be worked out again, one file each. Past a size, those unused for longest go. A
 * damaged entry fails its checksum and counts as absent.
 */
final class CacheFolder {
  private static final Logger LOG = LoggerFactory.getLogger(CacheFolder.class);

  /** The least that a file takes on a disk. */
  private static final long BLOCK = 4096;

  interface Reader<T> {
    T read(DataInput in) throws IOException;
  }

  interface Writer {
    void write(DataOutput out) throws IOException;
  }

  private record Entry(File file, long bytes, long written) {
    static Entry of(File file) {
      return new Entry(file, file.length(), file.lastModified());
    }
  }

  private final Path folder;
  private final RecentlyUsed<String, Entry> entries;
  private boolean warned;

  CacheFolder(Path folder, long limit) {
    this.folder = folder;
    this.entries = new RecentlyUsed<>(limit / BLOCK, entry -> (int) (entry.bytes() / BLOCK + 1));
    File[] files = folder.toFile().listFiles();
    if (files != null) {
      Arrays.stream(files)
          .map(Entry::of)
          .sorted(Comparator.comparingLong(Entry::written))
          .forEach(this::admit);
    }
  }

  /** A file name that stands for any text. */
  static String nameFor(String key) {
    return UUID.nameUUIDFromBytes(key.getBytes(UTF_8)).toString();
  }

  synchronized <T> Optional<T> read(String key, Reader<T> reader) {
    String name = nameFor(key);
    if (entries.get(name) == null) {
      return Optional.empty();
    }
    try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve(name)))) {
      byte[] checked = in.readAllBytes();
      return Optional.of(reader.read(new DataInputStream(new ByteArrayInputStream(checked))));
    } catch (IOException e) {
      LOG.debug("Passing over the cache entry {}", name, e);
      return Optional.empty();
    }
  }

  synchronized void write(String key, Writer writer) {
    String name = nameFor(key);
    try {
      Path draft = Files.createTempFile(Files.createDirectories(folder), name, ".part");
      try (DataOutputStream out =
          new DataOutputStream(
              new BufferedOutputStream(new GZIPOutputStream(Files.newOutputStream(draft))))) {
        writer.write(out);
      }
      Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
      admit(Entry.of(folder.resolve(name).toFile()));
    } catch (IOException e) {
      if (!warned) {
        LOG.warn(
            "Cannot write to {}, so git will be read again at each start: {}",
            folder,
            e.toString());
      }
      warned = true;
    }
  }

  private void admit(Entry entry) {
    for (Entry stale : entries.put(entry.file().getName(), entry)) {
      if (!stale.file().delete()) {
        LOG.debug("Could not remove the cache entry {}", stale.file());
      }
    }
  }
}
