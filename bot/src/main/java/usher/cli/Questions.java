package usher.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Optional;

/** Asks the person at the terminal. With no terminal nothing is asked, and there is no answer. */
final class Questions {
  private final Surroundings surroundings;
  private final BufferedReader answers;

  Questions(Surroundings surroundings) {
    this.surroundings = surroundings;
    answers = new BufferedReader(new InputStreamReader(surroundings.in(), UTF_8));
  }

  Optional<String> ask(String question) throws IOException {
    if (!surroundings.terminal()) {
      return Optional.empty();
    }
    surroundings.err().print(Printable.text(question) + " ");
    surroundings.err().flush();
    return Optional.ofNullable(answers.readLine())
        .map(String::strip)
        .filter(answer -> !answer.isEmpty());
  }

  boolean confirm(String question) throws IOException {
    return ask(question + " [y/N]").filter(answer -> answer.matches("(?i)y|yes")).isPresent();
  }
}
