package usher.git;

import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.storage.file.WindowCacheConfig;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;
import org.jspecify.annotations.Nullable;

/**
 * JGit's settings for the process. It reads none of the machine's git configuration, which could
 * send a fetch to another host.
 */
final class JGitSetup extends SystemReader.Delegate {
  private JGitSetup(SystemReader machine) {
    super(machine);
  }

  static synchronized void install() {
    if (SystemReader.getInstance() instanceof JGitSetup) {
      return;
    }
    SystemReader.setInstance(new JGitSetup(SystemReader.getInstance()));
    WindowCacheConfig caches = new WindowCacheConfig();
    caches.setPackedGitLimit(96L * WindowCacheConfig.MB);
    caches.setDeltaBaseCacheLimit(48 * WindowCacheConfig.MB);
    caches.setExposeStatsViaJmx(false);
    caches.install();
  }

  @Override
  public FileBasedConfig openUserConfig(Config parent, FS fs) {
    return new Unstored(parent, fs);
  }

  @Override
  public FileBasedConfig openSystemConfig(Config parent, FS fs) {
    return new Unstored(parent, fs);
  }

  @Override
  public FileBasedConfig openJGitConfig(Config parent, FS fs) {
    return new Unstored(parent, fs);
  }

  private static final class Unstored extends FileBasedConfig {
    Unstored(Config parent, FS fs) {
      super(parent, null, fs);
    }

    /** Unless told the file system's timing, JGit measures it by writing into the repository. */
    @Override
    public @Nullable String getString(String section, String subsection, String name) {
      return section.equals("filesystem")
          ? "1 seconds"
          : super.getString(section, subsection, name);
    }

    @Override
    public void load() {}

    @Override
    public void save() {}

    @Override
    public boolean isOutdated() {
      return false;
    }
  }
}
