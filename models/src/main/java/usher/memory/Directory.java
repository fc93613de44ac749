package usher.memory;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import usher.report.Field;
import usher.report.Report;

/** The reports, by id and by whatever else people call them. */
final class Directory {
  private final Map<String, Dossier> byId = new HashMap<>();
  private final Map<String, Dossier> byName = new HashMap<>();

  void add(Dossier dossier) {
    Report filed = dossier.filed();
    byId.put(filed.id(), dossier);
    names(filed).forEach(name -> byName.put(name, dossier));
  }

  Optional<Dossier> remove(String id) {
    Optional<Dossier> removed = Optional.ofNullable(byId.remove(id));
    removed.ifPresent(dossier -> names(dossier.filed()).forEach(n -> byName.remove(n, dossier)));
    return removed;
  }

  Optional<Dossier> withId(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** The name is one that {@link Mentions} found. */
  Optional<Dossier> named(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  private static Stream<String> names(Report filed) {
    String key = filed.get(Field.PRODUCT) + "-" + filed.id();
    return Stream.concat(Stream.of(filed.id(), key), filed.aliases().stream()).map(Mentions::key);
  }
}
