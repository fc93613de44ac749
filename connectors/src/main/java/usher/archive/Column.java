package usher.archive;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import usher.report.Report;

/** What an export can say of a report, and what each tracker calls it. */
@SuppressWarnings("ImmutableEnumChecker") // The lists cannot be changed.
enum Column {
  ID("id", "bug_id", "Bug ID, Issue ID, Ticket ID", "Issue Id, ID"),
  FILED("creation_time", "creation_ts", "Opened, opendate, Creation date", "Created"),
  CHANGED("last_change_time", "delta_ts", "Changed, changeddate, Updated", "Updated"),
  RESOLVED("", "", "", "Resolved, Resolved date"),
  ALIAS("alias", "alias", "Alias", ""),
  REPORTER("creator", "reporter", "Reporter", "Reporter, Created by"),
  REPORTER_NAME("", "", "Reporter Real Name", ""),
  SUMMARY("summary", "short_desc", "Summary, short_short_desc", "Summary"),
  DESCRIPTION("description", "long_desc", "Description", "Description"),
  PRODUCT("product", "product", "Product", "Project"),
  COMPONENT(
      "component",
      "component",
      "Component",
      "Subsystem, Subsystems, Component, Components, Module, Area"),
  VERSION("version", "version", "Version", "Affected versions, Affected version"),
  PLATFORM("platform", "rep_platform", "Hardware", "Platform, Platforms"),
  OS("op_sys", "op_sys", "OS", "OS, Operating system"),
  TYPE("type", "bug_type", "Type", "Type"),
  SEVERITY("severity", "bug_severity", "Severity", "Severity, Priority"),
  PRIORITY("priority", "priority", "Priority", "Priority"),
  ASSIGNEE("assigned_to", "assigned_to", "Assignee", "Assignee, Assignees, Assigned to"),
  ASSIGNEE_NAME("", "", "Assignee Real Name, assigned_to_realname", ""),
  STATUS("status", "bug_status", "Status", "State, Status, Stage"),
  RESOLUTION("resolution", "resolution", "Resolution", "Resolution"),
  DUPLICATE_OF("dupe_of", "dup_id", "Duplicate of, Duplicate", "Duplicates"),
  TAGS("keywords", "keywords", "Keywords", "Tags"),
  WHITEBOARD("whiteboard", "status_whiteboard", "Whiteboard", ""),
  GROUPS("groups", "group", "Groups, bug_group", "Visible to, Visibility");

  /** Its key in a history file and in Bugzilla's REST replies; empty for none. */
  final String key;

  /** Its element in Bugzilla's XML; empty for none. */
  final String element;

  /** Its CSV headers, the likeliest first. */
  final List<String> inBugzilla;

  final List<String> inYouTrack;

  Column(String key, String element, String bugzilla, String youTrack) {
    this.key = key;
    this.element = element;
    inBugzilla = Report.entries(String.join(",", bugzilla, element, key));
    inYouTrack = Report.entries(youTrack);
  }

  static Optional<Column> ofElement(String name) {
    return Arrays.stream(values()).filter(column -> column.element.equals(name)).findFirst();
  }
}
