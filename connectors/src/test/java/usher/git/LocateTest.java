package usher.git;

import static org.assertj.core.api.Assertions.assertThat;
import static usher.git.Workshop.ADA;
import static usher.git.Workshop.day;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocateTest {
  private static Codebase code;

  @BeforeAll
  static void commitFiles(@TempDir Path root) throws Exception {
    Workshop shop = new Workshop(root);
    for (String path :
        List.of(
            "core/src/org/shop/util/List.java",
            "core/src/org/shop/Cart.java",
            "a.tests/src/org/shop/Cart.java",
            "app/src/main/kotlin/till/Till.kt",
            "src/shop/cart.py",
            "decoder.py",
            "index.js",
            "lib/index.js",
            "net/main.c",
            "ui/main.c")) {
      shop.write(path, path);
    }
    shop.commit(ADA, 1);
    code = shop.open();
  }

  @AfterAll
  static void close() {
    code.close();
  }

  @ParameterizedTest
  @CsvSource({
    "org/shop/util/List.java, core/src/org/shop/util/List.java",
    "java/util/List.java,",
    "hop/util/List.java,",
    "org/shop/Cart.java, core/src/org/shop/Cart.java",
    "Cart.java, core/src/org/shop/Cart.java",
    "org/shop/till/Till.kt, app/src/main/kotlin/till/Till.kt",
    "/home/ci/build/src/shop/cart.py, src/shop/cart.py",
    "C:\\build\\src\\shop\\cart.py, src/shop/cart.py",
    "usr/lib/python3.11/site-packages/shop/cart.py, src/shop/cart.py",
    "usr/lib/python3.11/json/decoder.py,",
    "srv/lib/index.js, lib/index.js",
    "srv/node_modules/express/lib/index.js,",
    "srv/node_modules/shop/lib/index.js, lib/index.js",
    "../../net/main.c, net/main.c",
    "main.c,",
    "'',"
  })
  void findsTheProjectsFilesAndNoLibrarys(String frame, String file) {
    assertThat(code.at(day(2), "").locate(frame).map(SourceFile::path))
        .isEqualTo(Optional.ofNullable(file));
  }

  @Test
  void listsEveryFileOfAName() {
    assertThat(code.at(day(2), "").named("main.c"))
        .map(SourceFile::path)
        .containsExactly("net/main.c", "ui/main.c");
  }
}
