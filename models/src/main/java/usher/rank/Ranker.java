package usher.rank;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns sheets into calibrated probabilities. Untrained, it answers with the rough odds. */
public final class Ranker {
  public static final Ranker UNTRAINED = new Ranker(null, Calibration.UNCHANGED, TrackRecord.NONE);

  private static final int SHEETS_AT_ONCE = 128;

  private final @Nullable Network network;
  private final Calibration calibration;
  private final TrackRecord trackRecord;

  Ranker(@Nullable Network network, Calibration calibration, TrackRecord trackRecord) {
    this.network = network;
    this.calibration = calibration;
    this.trackRecord = trackRecord;
  }

  public boolean isTrained() {
    return network != null;
  }

  /** False for a network that was trained on other signals than the sheet's. */
  public boolean canRead(Sheet sheet) {
    return network == null || sheet.size() == 0 || network.scaling().sheetWidth() == sheet.width();
  }

  public TrackRecord trackRecord() {
    return trackRecord;
  }

  public List<Answer> answer(List<Sheet> sheets) {
    List<double[]> logOdds = logOdds(sheets);
    return IntStream.range(0, sheets.size())
        .mapToObj(i -> Answer.of(sheets.get(i), calibration.probabilities(logOdds.get(i))))
        .toList();
  }

  /** For each example, minus the log of the probability given to what happened. */
  double[] surprise(List<Example> examples) {
    List<double[]> logOdds = logOdds(examples.stream().map(Example::sheet).toList());
    return IntStream.range(0, examples.size())
        .mapToDouble(i -> calibration.surprise(examples.get(i), logOdds.get(i)))
        .toArray();
  }

  List<double[]> logOdds(List<Sheet> sheets) {
    if (network == null || sheets.stream().allMatch(sheet -> sheet.size() == 0)) {
      return sheets.stream().map(Ranker::roughLogOdds).toList();
    }
    List<double[]> all = new ArrayList<>();
    for (int from = 0; from < sheets.size(); from += SHEETS_AT_ONCE) {
      all.addAll(
          network.logOdds(sheets.subList(from, Math.min(sheets.size(), from + SHEETS_AT_ONCE))));
    }
    return all;
  }

  private static double[] roughLogOdds(Sheet sheet) {
    return IntStream.range(0, sheet.size()).mapToDouble(i -> sheet.logOdds()[i]).toArray();
  }

  public void write(DataOutput out) throws IOException {
    out.writeBoolean(network != null);
    if (network != null) {
      network.write(out);
    }
    out.writeDouble(calibration.sharpness());
    out.writeDouble(calibration.none());
    trackRecord.write(out);
  }

  public static Ranker read(DataInput in) throws IOException {
    Network network = in.readBoolean() ? Network.read(in) : null;
    Calibration calibration = new Calibration(in.readDouble(), in.readDouble());
    return new Ranker(network, calibration, TrackRecord.read(in));
  }
}
