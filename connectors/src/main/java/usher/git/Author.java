package usher.git;

import java.util.Locale;

/**
 * One identity in git. A person often has several.
 *
 * @param address in lower case; empty in some histories that were converted from CVS
 */
public record Author(String name, String address) {
  public Author {
    name = name.strip();
    address = address.strip().toLowerCase(Locale.ROOT);
  }

  @Override
  public String toString() {
    return address.isEmpty() ? name : name + " <" + address + ">";
  }
}
