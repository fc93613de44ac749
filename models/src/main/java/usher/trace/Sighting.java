package usher.trace;

import java.util.regex.Matcher;

/**
 * A frame and the characters that it takes up in a text.
 *
 * @param number the frame's own number, in dialects that count their frames
 */
record Sighting(Dialect dialect, Form form, int start, int end, Frame frame, int number) {
  static final int UNNUMBERED = -1;

  static Sighting of(Dialect dialect, Form form, Matcher match) {
    String name = form.part(match, "function");
    Frame frame =
        Frame.of(
            name == null ? null : form.naming().apply(name),
            form.part(match, "file"),
            form.part(match, "line"));
    String number = form.part(match, "number");
    return new Sighting(
        dialect,
        form,
        match.start(),
        match.end(),
        dialect.tidy(frame),
        number == null ? UNNUMBERED : Integer.parseInt(number));
  }
}
