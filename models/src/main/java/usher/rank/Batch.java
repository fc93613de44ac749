package usher.rank;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import java.util.Arrays;
import java.util.List;

/**
 * Examples as tensors. Each list is padded to one length, and its last place is "none of these".
 *
 * @param rows (lists times places, width)
 * @param scored (lists, places, 1): one where the network's score counts
 * @param logOdds (lists, places, 1): padding is as good as impossible
 * @param wrong (lists, places, 1): zero for a right answer, as good as impossible for the others
 */
record Batch(NDArray rows, NDArray scored, NDArray logOdds, NDArray wrong) {
  private static final float IMPOSSIBLE = -1e4f;

  static Batch of(List<Example> examples, Scaling scaling, NDManager manager) {
    int places = 1 + examples.stream().mapToInt(example -> example.sheet().size()).max().orElse(0);
    int cells = examples.size() * places;
    float[] rows = new float[cells * scaling.width()];
    float[] scored = new float[cells];
    float[] logOdds = new float[cells];
    float[] wrong = new float[cells];
    Arrays.fill(logOdds, IMPOSSIBLE);
    Arrays.fill(wrong, IMPOSSIBLE);
    for (int list = 0; list < examples.size(); list++) {
      Example example = examples.get(list);
      Sheet sheet = example.sheet();
      int first = list * places;
      scaling.copy(sheet, rows, first);
      for (int i = 0; i < sheet.size(); i++) {
        scored[first + i] = 1;
        logOdds[first + i] = sheet.logOdds()[i];
        wrong[first + i] = example.isRight(i) ? 0 : IMPOSSIBLE;
      }
      int none = first + places - 1;
      logOdds[none] = (float) Calibration.NONE_LOG_ODDS;
      wrong[none] = example.hasRightCandidate() ? IMPOSSIBLE : 0;
    }
    Shape shape = new Shape(examples.size(), places, 1);
    return new Batch(
        manager.create(rows, new Shape(cells, scaling.width())),
        manager.create(scored, shape),
        manager.create(logOdds, shape),
        manager.create(wrong, shape));
  }

  /** The mean over lists and members of minus the log of the right answers' probability. */
  NDArray loss(NDArray scores) {
    Shape shape = scored.getShape();
    NDArray logits = scores.reshape(shape.get(0), shape.get(1), -1).mul(scored).add(logOdds);
    NDArray right = logits.logSoftmax(1).add(wrong).exp().sum(new int[] {1});
    return right.add(1e-12f).log().mean().neg();
  }
}
