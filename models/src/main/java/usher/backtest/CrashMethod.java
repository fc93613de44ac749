package usher.backtest;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import usher.crash.BlamedTrace;
import usher.crash.DapStep;
import usher.crash.FixedCrash;
import usher.crash.TokenForest;
import usher.crash.TokenRegression;
import usher.crash.Variant;

/**
 * One of the DapStep paper's ways from a trace to its fixer.
 *
 * @param fits how many times it learns, at even steps along the judged crashes
 */
record CrashMethod(String name, int fits, Function<List<FixedCrash>, Model> learner) {
  /** A classifier cannot name someone who joined after its fit. DapStep can. */
  private static final int CLASSIFIER_FITS = 5;

  interface Model {
    Map<String, Double> score(BlamedTrace trace);
  }

  static List<CrashMethod> all() {
    List<CrashMethod> all = new ArrayList<>();
    all.add(new CrashMethod("Blame heuristic", 1, crashes -> BlamedTrace::heuristic));
    all.add(
        new CrashMethod(
            "Logistic regression",
            CLASSIFIER_FITS,
            crashes -> new TokenRegression(crashes)::score));
    all.add(
        new CrashMethod(
            "Random forest", CLASSIFIER_FITS, crashes -> new TokenForest(crashes)::score));
    for (Variant variant : Variant.values()) {
      all.add(new CrashMethod(variant.words(), 1, crashes -> dapStep(variant, crashes)));
    }
    return all;
  }

  private static Model dapStep(Variant variant, List<FixedCrash> crashes) {
    return DapStep.train(variant, crashes)
        .<Model>map(model -> model::score)
        .orElse(trace -> Map.of());
  }
}
