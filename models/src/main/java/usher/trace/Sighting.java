package usher.trace;

/**
 * A frame and the characters that it takes up in a text.
 *
 * @param number the frame's own number, in dialects that count their frames
 */
record Sighting(int start, int end, Frame frame, int number) {
  static final int UNNUMBERED = -1;

  Sighting(int start, int end, Frame frame) {
    this(start, end, frame, UNNUMBERED);
  }
}
