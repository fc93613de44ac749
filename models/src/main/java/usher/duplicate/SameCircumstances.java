package usher.duplicate;

import java.util.List;
import usher.memory.Inquiry;
import usher.memory.Neighbour;
import usher.rank.Columns;
import usher.rank.Signal;
import usher.report.Field;
import usher.report.Report;

/** Whether the two were filed in the same place, by the same person, at about the same time. */
record SameCircumstances() implements Signal<Neighbour> {
  private static final List<Field> FIELDS =
      List.of(Field.PRODUCT, Field.COMPONENT, Field.VERSION, Field.OS);

  @Override
  public void measure(Inquiry inquiry, Columns<Neighbour> columns) {
    Report report = inquiry.report();
    for (Field field : FIELDS) {
      columns.flag(other -> other.dossier().filed().get(field).equals(report.get(field)));
    }
    String component = report.get(Field.COMPONENT);
    columns.flag(other -> other.dossier().progress().get(Field.COMPONENT).equals(component));
    columns.flag(other -> other.dossier().filed().reporter().equals(report.reporter()));
    columns.days(Neighbour::age);
    columns.number(other -> Math.log(0.002 + other.age()));
  }
}
