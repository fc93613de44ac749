package usher.memory;

/**
 * An earlier report that resembles the one in hand. Each likeness is a cosine, from 0 to 1.
 *
 * @param likeness all the others in one figure
 * @param age in days, never below zero
 * @param votes its weight in a {@link Poll}, for each half-life
 */
public record Neighbour(
    Dossier dossier,
    double likeness,
    float words,
    float pairs,
    float title,
    float pieces,
    float frames,
    double age,
    double[] votes) {}
