package usher.text;

import it.unimi.dsi.fastutil.floats.FloatArrays;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * A linear model from terms to values, which learns from each outcome as it becomes known.
 *
 * <p>It learns only what the text adds to the odds that held at the time, so a person who has left,
 * or a component that was busy once, leaves no bias behind. Each term keeps weights just for the
 * values that it was seen with or mistaken for, so hundreds of values cost little more than five.
 */
public final class TextModel {
  /** A term's row holds triples: the value's number, its weight, and Adagrad's sum of squares. */
  private static final int STRIDE = 3;

  private static final float FIRST_SQUARES = 0.02f;
  private static final float WORTH_A_WEIGHT = 0.1f;
  private static final float WORTH_A_STEP = 0.005f;
  private static final int MOST_VALUES_OF_A_TERM = 32;
  private static final int REHEARSED_AMONG = 4000;

  private final Int2ObjectOpenHashMap<float[]> rows = new Int2ObjectOpenHashMap<>();
  private final Object2IntOpenHashMap<String> numbers = new Object2IntOpenHashMap<>();
  private final List<Lesson> lessons = new ArrayList<>();
  private final Random random = new Random(1);
  private final float rate;
  private final int rehearsals;

  /**
   * @param rehearsals how many earlier lessons are gone over with each new one, in place of epochs
   */
  public TextModel(float rate, int rehearsals) {
    this.rate = rate;
    this.rehearsals = rehearsals;
    numbers.defaultReturnValue(-1);
  }

  /** One text with its outcome. */
  public static final class Lesson {
    private final List<TermVector> text;
    private final int[] values;
    private final float[] logOdds;
    private final int right;
    private final float weight;
    private final Leaning unseen;
    private boolean withdrawn;

    private Lesson(
        List<TermVector> text,
        int[] values,
        float[] logOdds,
        int right,
        float weight,
        Leaning unseen) {
      this.weight = weight;
      this.unseen = unseen;
      this.text = text;
      this.values = values;
      this.logOdds = logOdds;
      this.right = right;
    }

    /** How the text read before the model had any lesson on it. */
    public Leaning unseen() {
      return unseen;
    }

    /** The outcome no longer holds, so it is not gone over again. */
    public void withdraw() {
      withdrawn = true;
    }
  }

  /** What a text adds to each value's log odds. */
  public interface Leaning {
    double toward(String value);
  }

  public Leaning read(List<TermVector> text) {
    float[] scores = scores(text);
    return value -> numbers.containsKey(value) ? scores[numbers.getInt(value)] : 0;
  }

  /**
   * @param values the likely values, the right one among them
   * @param odds each value's chance before the text is read
   * @param earlier the last lesson on the same text, if any
   */
  public Lesson learn(
      List<TermVector> text,
      List<String> values,
      double[] odds,
      String right,
      float weight,
      @Nullable Lesson earlier) {
    int[] numbered = new int[values.size()];
    float[] logOdds = new float[values.size()];
    for (int i = 0; i < numbered.length; i++) {
      numbers.putIfAbsent(values.get(i), numbers.size());
      numbered[i] = numbers.getInt(values.get(i));
      logOdds[i] = (float) Math.log(odds[i]);
    }
    float[] scores = scores(text);
    Leaning unseen = earlier == null ? keep(scores, numbered) : earlier.unseen;
    Lesson lesson = new Lesson(text, numbered, logOdds, numbers.getInt(right), weight, unseen);
    lessons.add(lesson);
    step(lesson, scores);
    for (int i = 0; i < rehearsals; i++) {
      int back = random.nextInt(Math.min(lessons.size(), REHEARSED_AMONG));
      Lesson old = lessons.get(lessons.size() - 1 - back);
      if (!old.withdrawn) {
        step(old, scores(old.text));
      }
    }
    return lesson;
  }

  /** Only the likely values' scores are worth their room. */
  private Leaning keep(float[] scores, int[] values) {
    float[] kept = new float[values.length];
    for (int i = 0; i < kept.length; i++) {
      kept[i] = scores[values[i]];
    }
    return value -> {
      int place = IntArrayList.wrap(values).indexOf(numbers.getInt(value));
      return place < 0 ? 0 : kept[place];
    };
  }

  private float[] scores(List<TermVector> text) {
    float[] scores = new float[numbers.size()];
    for (TermVector view : text) {
      for (int i = 0; i < view.size(); i++) {
        float[] row = rows.get(view.terms()[i]);
        if (row != null) {
          float weight = view.weights()[i];
          for (int at = 0; at < row.length; at += STRIDE) {
            scores[(int) row[at]] += weight * row[at + 1];
          }
        }
      }
    }
    return scores;
  }

  private void step(Lesson lesson, float[] scores) {
    double[] chances = new double[lesson.values.length];
    Arrays.setAll(chances, i -> Math.exp(scores[lesson.values[i]] + lesson.logOdds[i]));
    double total = Arrays.stream(chances).sum();
    float[] errors = new float[scores.length];
    for (int i = 0; i < chances.length; i++) {
      int value = lesson.values[i];
      float error = lesson.weight * (float) ((value == lesson.right ? 1 : 0) - chances[i] / total);
      errors[value] = Math.abs(error) < WORTH_A_STEP ? 0 : error;
    }
    int[] wanted =
        Arrays.stream(lesson.values).filter(v -> Math.abs(errors[v]) > WORTH_A_WEIGHT).toArray();
    for (TermVector view : lesson.text) {
      for (int i = 0; i < view.size(); i++) {
        float[] row = rowWith(view.terms()[i], wanted);
        for (int at = 0; at < row.length; at += STRIDE) {
          float gradient = errors[(int) row[at]] * view.weights()[i];
          if (gradient != 0) {
            row[at + 2] += gradient * gradient;
            row[at + 1] += rate * gradient / (float) Math.sqrt(row[at + 2]);
          }
        }
      }
    }
  }

  private float[] rowWith(int term, int[] values) {
    float[] row = rows.getOrDefault(term, FloatArrays.EMPTY_ARRAY);
    for (int value : values) {
      int at = 0;
      while (at < row.length && (int) row[at] != value) {
        at += STRIDE;
      }
      if (at == row.length) {
        if (at < STRIDE * MOST_VALUES_OF_A_TERM) {
          row = Arrays.copyOf(row, at + STRIDE);
          rows.put(term, row);
        } else {
          at = faintest(row);
        }
        row[at] = value;
        row[at + 1] = 0;
        row[at + 2] = FIRST_SQUARES;
      }
    }
    return row;
  }

  private static int faintest(float[] row) {
    int faintest = 0;
    for (int at = STRIDE; at < row.length; at += STRIDE) {
      faintest = Math.abs(row[at + 1]) < Math.abs(row[faintest + 1]) ? at : faintest;
    }
    return faintest;
  }
}
