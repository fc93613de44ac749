/** The connector for YouTrack, Cloud and Server. */
@NullMarked
package usher.tracker.youtrack;

import org.jspecify.annotations.NullMarked;
