package usher.text;

import java.util.List;

/**
 * A text seen in several ways, each a vector of length one.
 *
 * @param words of the title and the body
 * @param length the number of words in the body, template lines left out
 */
public record Wording(
    TermVector words,
    TermVector pairs,
    TermVector title,
    TermVector pieces,
    TermVector frames,
    int length) {

  public List<TermVector> views() {
    return List.of(words, pairs, title, pieces, frames);
  }
}
