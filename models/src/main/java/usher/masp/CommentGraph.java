package usher.masp;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;

/** Who commented on whose reports how often, and LeaderRank (Lü et al., 2011) over that. */
final class CommentGraph {
  private static final int ROUNDS = 85;

  private final Object2IntOpenHashMap<String> people = new Object2IntOpenHashMap<>();
  private final Long2IntOpenHashMap edges = new Long2IntOpenHashMap();
  private final IntArrayList sources = new IntArrayList();
  private final IntArrayList targets = new IntArrayList();
  private final IntArrayList weights = new IntArrayList();
  private int comments;

  /** Everyone's share after the last round. */
  record Ranking(double[] scores, double groundShare, double best) {}

  void add(String commenter, String reporter) {
    int source = people.computeIfAbsent(commenter, login -> people.size());
    int target = people.computeIfAbsent(reporter, login -> people.size());
    int edge =
        edges.computeIfAbsent((long) source << Integer.SIZE | target, pair -> weights.size());
    if (edge == weights.size()) {
      sources.add(source);
      targets.add(target);
      weights.add(0);
    }
    weights.set(edge, weights.getInt(edge) + 1);
    comments++;
  }

  int comments() {
    return comments;
  }

  /** From 0 to 1. Someone outside the graph has only their share of the ground. */
  double importance(String login, Ranking ranking) {
    double score = people.containsKey(login) ? ranking.scores()[people.getInt(login)] : 0;
    return people.isEmpty()
        ? 0
        : (ranking.groundShare() + score) / (ranking.groundShare() + ranking.best());
  }

  Ranking rank() {
    int count = people.size();
    int[] from = sources.toIntArray();
    int[] to = targets.toIntArray();
    int[] weight = weights.toIntArray();
    double[] outgoing = new double[count];
    Arrays.fill(outgoing, 1);
    for (int edge = 0; edge < from.length; edge++) {
      outgoing[from[edge]] += weight[edge];
    }
    double[] scores = new double[count];
    Arrays.fill(scores, 1);
    double[] perWeight = new double[count];
    double ground = 0;
    for (int round = 0; round < ROUNDS; round++) {
      double fromGround = ground / count;
      ground = 0;
      for (int person = 0; person < count; person++) {
        perWeight[person] = scores[person] / outgoing[person];
        ground += perWeight[person];
        scores[person] = fromGround;
      }
      for (int edge = 0; edge < from.length; edge++) {
        scores[to[edge]] += perWeight[from[edge]] * weight[edge];
      }
    }
    return new Ranking(scores, ground / Math.max(1, count), Arrays.stream(scores).max().orElse(0));
  }
}
