package usher.store;

import java.time.Instant;
import java.util.Map;
import usher.report.ProjectProfile;

/**
 * One training's result, without its weights.
 *
 * @param upTo the number of the last event that it learned from
 * @param scores on recent outcomes, by name
 * @param starter whether the models that ship with Usher were let in
 * @param setup the settings that it depends on, so that a change to them is noticed
 */
public record ModelVersion(
    int version,
    Instant trained,
    long upTo,
    ProjectProfile profile,
    Map<String, Double> scores,
    boolean starter,
    String setup) {}
