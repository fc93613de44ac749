package usher.report;

/** The last line of Usher's comments. Anyone can paste it, so it proves nothing by itself. */
public enum Signature {
  TRIAGE("(Automatic triage by Usher)"),
  FOLLOW_UP("(Automatic follow-up by Usher)");

  private final String text;

  Signature(String text) {
    this.text = text;
  }

  public String text() {
    return text;
  }

  public boolean ends(Comment comment) {
    return comment.text().stripTrailing().endsWith(text);
  }
}
