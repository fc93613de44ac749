package usher.starter;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What a project's products have taught that holds for its next one.
 *
 * @param model absent while there is too little to fit it on
 * @param movedOut as in {@link Ratings}
 */
public record Experience(
    Optional<SeverityModel> model, Census census, Map<String, Integer> movedOut) {
  public static final Experience NONE =
      new Experience(Optional.empty(), new Census(0, 0, 0), Map.of());

  private static final int FEWEST_TELLING = 50;

  public static Experience of(Ratings ratings) {
    Census census = Census.of(ratings.byProduct().values());
    return new Experience(
        census.telling() < FEWEST_TELLING
            ? Optional.empty()
            : Optional.of(SeverityModel.fit(ratings.byProduct().values())),
        census,
        ratings.movedOut());
  }

  public void write(DataOutput out) throws IOException {
    out.writeBoolean(model.isPresent());
    if (model.isPresent()) {
      model.get().write(out);
    }
    out.writeInt(census.severe());
    out.writeInt(census.ordinary());
    out.writeInt(census.mild());
    out.writeInt(movedOut.size());
    for (Map.Entry<String, Integer> product : movedOut.entrySet()) {
      out.writeUTF(product.getKey());
      out.writeInt(product.getValue());
    }
  }

  public static Experience read(DataInput in) throws IOException {
    Optional<SeverityModel> model =
        in.readBoolean() ? Optional.of(SeverityModel.read(in)) : Optional.empty();
    Census census = new Census(in.readInt(), in.readInt(), in.readInt());
    Map<String, Integer> movedOut = new TreeMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      movedOut.put(in.readUTF(), in.readInt());
    }
    return new Experience(model, census, movedOut);
  }
}
