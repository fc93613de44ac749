package usher.cli;

/** The user asked for something that cannot be done as asked. Usher exits with 2. */
final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  BadInput(String causeAndRemedy) {
    super(causeAndRemedy);
  }
}
