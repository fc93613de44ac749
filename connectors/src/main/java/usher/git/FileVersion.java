package usher.git;

import org.eclipse.jgit.lib.ObjectId;

/** A file's content in one commit. */
record FileVersion(Node node, String path, ObjectId blob) {}
