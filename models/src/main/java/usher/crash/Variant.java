package usher.crash;

/** DapStep's forms: two encoders of a trace, and two ways for blame to enter each frame. */
public enum Variant {
  LSTM_FEATURES("LSTM, 15 frame features", true, false),
  LSTM_LEARNED("LSTM, learned blame", true, true),
  CNN_FEATURES("CNN, 15 frame features", false, false),
  CNN_LEARNED("CNN, learned blame", false, true);

  private final String words;
  final boolean recurrent;
  final boolean learnsBlame;

  Variant(String words, boolean recurrent, boolean learnsBlame) {
    this.words = words;
    this.recurrent = recurrent;
    this.learnsBlame = learnsBlame;
  }

  public String words() {
    return "DapStep: " + words;
  }
}
