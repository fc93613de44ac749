package usher.config;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Settings under fixed keys, which match in any letter case and with dashes for underscores. */
final class Section {
  private static final Pattern SECRET_KEY =
      Pattern.compile("(api_?)?(key|token)(_(env|file))?|password|secret");

  private final Setting whole;
  private final Map<String, Setting> settings = new HashMap<>();

  Section(Setting whole, List<String> keys) {
    this.whole = whole;
    for (Setting entry : whole.entries()) {
      String plain = entry.key().toLowerCase(Locale.ROOT).replace('-', '_');
      String key =
          keys.stream()
              .filter(known -> known.replace('-', '_').equalsIgnoreCase(plain))
              .findFirst()
              .orElseThrow(() -> entry.mistake(unknown(plain, keys)));
      Setting earlier = settings.put(key, entry);
      if (earlier != null) {
        throw entry.repeats(earlier);
      }
    }
  }

  Optional<Setting> optional(String key) {
    return Optional.ofNullable(settings.get(key));
  }

  List<Setting> items(String key) {
    return optional(key).map(Setting::items).orElse(List.of());
  }

  List<String> texts(String key) {
    return optional(key).map(Setting::texts).orElse(List.of());
  }

  List<Setting> entries(String key) {
    return optional(key).map(Setting::entries).orElse(List.of());
  }

  /** The remedy shows an example of the missing value. */
  Setting required(String key, String example) {
    return optional(key)
        .orElseThrow(
            () ->
                whole.mistake(
                    "`%s` is missing here. Add a line such as `%s: %s`."
                        .formatted(key, key, example)));
  }

  private static String unknown(String key, List<String> keys) {
    if (key.contains(":") || key.contains("=")) {
      return "a key needs a colon and a space before its value.";
    }
    if (SECRET_KEY.matcher(key).matches() && (keys.contains("key") || keys.contains("token"))) {
      return "unknown key `%s`: write `%s: {env: VARIABLE}` or `{file: PATH}`."
          .formatted(key, keys.contains("key") ? "key" : "token");
    }
    // What is long or has digits is none of our keys misspelt, and may be a secret.
    String shown = key.matches("[\\p{L}_ ]{1,24}") ? " `" + key + "`" : "";
    return "unknown key" + shown + Spelling.hint(key, keys);
  }
}
