package usher.demo;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import usher.report.Person;

/** The made-up people. */
final class Team {
  static final Person ADA = person("Ada Okafor");
  static final Person BRUNO = person("Bruno Keller");
  static final Person CHEN = person("Chen Wei");
  static final Person DALIA = person("Dalia Haddad");
  static final Person EMIL = person("Emil Novak");
  static final Person FARAH = person("Farah Iqbal");
  static final List<Person> DEVELOPERS = List.of(ADA, BRUNO, CHEN, DALIA, EMIL, FARAH);

  static final Person TRIAGER = person("Tess Moreau");

  /** Who has a report until somebody takes it. */
  static final String NOBODY = "nobody@example.org";

  static final List<Person> REPORTERS =
      Stream.of(
              ("Gus Lind|Hana Sato|Ivo Petrov|Jo Brandt|Kemi Ade|Luis Vega|Mira Shah|Noor Aziz"
                      + "|Olle Berg|Pia Rossi|Quinn Hale|Rui Costa|Sana Malik|Uma Rao|Vic Dunn"
                      + "|Wen Liu|Yara Diaz|Zeke Moss")
                  .split("\\|", -1))
          .map(Team::person)
          .toList();

  private Team() {}

  static List<Person> everybody() {
    return Stream.of(DEVELOPERS, List.of(TRIAGER), REPORTERS).flatMap(List::stream).toList();
  }

  private static Person person(String name) {
    String first = name.substring(0, name.indexOf(' ')).toLowerCase(Locale.ROOT);
    return new Person(first + "@example.org", name, true);
  }
}
