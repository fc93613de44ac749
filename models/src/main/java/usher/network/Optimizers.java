package usher.network;

import ai.djl.Device;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.training.optimizer.AdamW;
import ai.djl.training.optimizer.Optimizer;
import ai.djl.training.tracker.Tracker;
import java.util.Map;
import java.util.function.Function;

/** DJL's optimisers detach their running averages, so each fit would leak native memory. */
public final class Optimizers {
  private Optimizers() {}

  /** AdamW, whose state is freed with {@code owner}. */
  public static Optimizer adamW(Tracker rate, float weightDecay, NDManager owner) {
    return new AdamW(AdamW.builder().optLearningRateTracker(rate).optWeightDecays(weightDecay)) {
      @Override
      protected NDArray withDefaultState(
          Map<String, Map<Device, NDArray>> states,
          String key,
          Device device,
          Function<String, NDArray> initial) {
        boolean isNew = !states.containsKey(key);
        NDArray state = super.withDefaultState(states, key, device, initial);
        if (isNew) {
          state.attach(owner);
        }
        return state;
      }
    };
  }
}
