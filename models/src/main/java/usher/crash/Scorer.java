package usher.crash;

import static usher.crash.Sequences.lookUp;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDArrays;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.nn.Activation;
import ai.djl.nn.norm.Dropout;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import usher.crash.Lineup.Developer;
import usher.crash.Lineup.OwnFrame;

/**
 * DapStep's network, at the sizes in its authors' code.
 *
 * @param tokens how many there are, the unknown one included
 */
record Scorer(Variant variant, int tokens, Spread blameSpread, Spread traceSpread) {
  static final String BILINEAR = "bilinear";

  private static final int EMBEDDING = 70;
  private static final int LSTM_UNITS = 100;
  private static final int FILTERS = 64;
  private static final int BLAME_UNITS = 15;
  private static final int HIDDEN = 50;
  private static final float DROPOUT = 0.2f;

  static Scorer fitting(Variant variant, int tokens, List<Lineup> lineups) {
    List<Developer> developers = developers(lineups);
    return new Scorer(
        variant,
        tokens,
        Spread.of(blames(frames(developers)), variant.learnsBlame ? 2 : FrameFeatures.COUNT),
        Spread.of(traceFeatures(developers), TraceFeatures.COUNT));
  }

  /** A column with a score for each developer of each lineup, in order. */
  NDArray scores(NDManager batch, Layers weights, List<Lineup> lineups, boolean training) {
    List<Developer> developers = developers(lineups);
    List<OwnFrame> frames = frames(developers);
    NDArray reportRows =
        embed(
            batch,
            weights,
            "report",
            lineups.stream().flatMapToInt(l -> Arrays.stream(l.tokens())));
    NDArray ownRows =
        embed(batch, weights, "developer", frames.stream().mapToInt(OwnFrame::token))
            .concat(blame(batch, weights, frames), 1);
    NDArray reports =
        encode(weights, "report", reportRows, lineups.stream().mapToInt(l -> l.tokens().length));
    NDArray own =
        encode(weights, "developer", ownRows, developers.stream().mapToInt(d -> d.frames().size()));
    reports = Dropout.dropout(reports, DROPOUT, training).head();
    own = Dropout.dropout(own, DROPOUT, training).head();

    NDArray reportOf =
        batch.create(
            IntStream.range(0, lineups.size())
                .flatMap(i -> lineups.get(i).developers().stream().mapToInt(unused -> i))
                .toArray());
    long size = own.getShape().get(1);
    NDArray turned = reports.matMul(weights.get(BILINEAR, size * size, size, size));
    NDArray likeness = lookUp(reportOf, turned).mul(own).sum(new int[] {1}, true);
    NDArray features = traceSpread.rows(batch, traceFeatures(developers));
    NDArray joined =
        NDArrays.concat(new NDList(lookUp(reportOf, reports), likeness, own, features), 1);
    return weights.dense("score", Activation.relu(weights.dense("hidden", joined, HIDDEN)), 1);
  }

  private NDArray embed(NDManager batch, Layers weights, String side, IntStream numbers) {
    NDArray table = weights.get(side + " tokens", EMBEDDING, tokens, EMBEDDING);
    return lookUp(batch.create(numbers.toArray()), table);
  }

  private NDArray blame(NDManager batch, Layers weights, List<OwnFrame> frames) {
    NDArray rows = blameSpread.rows(batch, blames(frames));
    if (!variant.learnsBlame) {
      return rows;
    }
    int[] lines = frames.stream().mapToInt(frame -> frame.blame().length / 2).toArray();
    return new Sequences(rows, lines).recurrent(weights, "blame", BLAME_UNITS);
  }

  private NDArray encode(Layers weights, String side, NDArray rows, IntStream lengths) {
    Sequences traces = new Sequences(rows, lengths.toArray());
    return variant.recurrent
        ? traces.recurrent(weights, side, LSTM_UNITS)
        : traces.convolved(weights, side, FILTERS);
  }

  private static List<Developer> developers(List<Lineup> lineups) {
    return lineups.stream().flatMap(lineup -> lineup.developers().stream()).toList();
  }

  private static List<OwnFrame> frames(List<Developer> developers) {
    return developers.stream().flatMap(developer -> developer.frames().stream()).toList();
  }

  private static List<float[]> blames(List<OwnFrame> frames) {
    return frames.stream().map(OwnFrame::blame).toList();
  }

  private static List<float[]> traceFeatures(List<Developer> developers) {
    return developers.stream().map(Developer::traceFeatures).toList();
  }
}
