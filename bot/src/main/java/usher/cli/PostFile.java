package usher.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParseException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import usher.json.Json;
import usher.sentiment.Polarity;
import usher.sentiment.Sentiment.Post;

/** Posts with their polarity, as JSON Lines, gzipped if the name ends in {@code .gz}. */
record PostFile(List<Post> train, List<Post> test) {
  static PostFile read(Path file) {
    PostFile posts = new PostFile(new ArrayList<>(), new ArrayList<>());
    List<String> lines = lines(file);
    for (int i = 0; i < lines.size(); i++) {
      try {
        if (!lines.get(i).isBlank()) {
          posts.add(Json.parse(lines.get(i)));
        }
      } catch (JsonParseException e) {
        throw new BadInput(
            "%s, line %d: %s. Correct or remove the line.".formatted(file, i + 1, e.getMessage()));
      }
    }
    if (posts.train.isEmpty()) {
      throw new BadInput(file + " has no post whose `split` is train. Name a file that has.");
    }
    return posts;
  }

  private void add(Json post) {
    Polarity polarity =
        Arrays.stream(Polarity.values())
            .filter(each -> each.name().equalsIgnoreCase(post.text("polarity").strip()))
            .findFirst()
            .orElseThrow(() -> post.wrong("polarity", "negative, neutral or positive"));
    List<Post> split =
        switch (post.text("split").strip().toLowerCase(Locale.ROOT)) {
          case "train" -> train;
          case "test" -> test;
          default -> throw post.wrong("split", "train or test");
        };
    split.add(new Post(post.require("text").text("text"), polarity));
  }

  private static List<String> lines(Path file) {
    try (InputStream stored = Files.newInputStream(file);
        InputStream in = file.toString().endsWith(".gz") ? new GZIPInputStream(stored) : stored) {
      return new String(in.readAllBytes(), UTF_8).lines().toList();
    } catch (IOException e) {
      throw new BadInput(
          file + " cannot be read. Give --posts a file of JSON Lines, plain or gzip.");
    }
  }
}
