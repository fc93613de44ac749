package usher.memory;

/** A kind of thing that the memory counts. Each report counts a value once. */
public enum Trail {
  /** Who fixed it, dated by the fix. */
  FIXER,
  /** Who fixed it, dated by the filing, which a late clean-up of old reports does not disturb. */
  FIXER_BY_FILING,
  /** Who a person gave it to. */
  ASSIGNEE,
  /** Who has it while it is open. */
  OPEN_ASSIGNEE,
  /** Who had it on arrival, inboxes included. */
  FIRST_ASSIGNEE,
  /** Who marked it fixed. */
  RESOLVER,
  /** Who made a commit that names it. */
  COMMITTER,
  COMMENTER,
  WATCHER,
  REPORTER,
  SEVERITY,
  /** The name of its severity's side of the scale. */
  SIDE,
  /** The side that it was filed on, by choice or by default. It is known at once. */
  FIRST_SIDE,
  COMPONENT,
  /** The component that the reporter chose, right or not. */
  FIRST_COMPONENT,
  /** The name of its {@link Fate}. */
  FATE
}
