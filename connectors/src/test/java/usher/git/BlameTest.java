package usher.git;

import static org.assertj.core.api.Assertions.assertThat;
import static usher.git.Workshop.ADA;
import static usher.git.Workshop.BOB;
import static usher.git.Workshop.CYD;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jgit.revwalk.RevCommit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlameTest {
  @TempDir Path root;
  private Workshop shop;

  @BeforeEach
  void start() throws Exception {
    shop = new Workshop(root);
  }

  @Test
  void givesEachLineToWhoLastChangedItBeforeTheReport() throws Exception {
    shop.write("Cart.java", "one", "two", "three").commit(ADA, 1);
    shop.write("Cart.java", "zero", "one", "TWO", "three").commit(BOB, 3);

    assertThat(shop.blame("Cart.java", 3)).containsExactly(ADA, ADA, ADA);
    assertThat(shop.blame("Cart.java", 4)).containsExactly(BOB, ADA, BOB, ADA);
  }

  @Test
  void aRevertedLineBelongsToWhoRevertedIt() throws Exception {
    shop.write("Cart.java", "one", "two").commit(ADA, 1);
    shop.write("Cart.java", "one", "TWO").commit(BOB, 3);
    shop.write("Cart.java", "one", "two").commit(CYD, 5);

    assertThat(shop.blame("Cart.java", 2)).containsExactly(ADA, ADA);
    assertThat(shop.blame("Cart.java", 6)).containsExactly(ADA, CYD);
  }

  @Test
  void followsMovesAndRenamesWithEdits() throws Exception {
    shop.write("a/Cart.java", "class Cart {", "int total;", "int count;", "int discount;");
    shop.commit(ADA, 1);
    shop.remove("a/Cart.java");
    shop.write("b/Cart.java", "class Cart {", "int total;", "int count;", "int discount;");
    shop.commit(BOB, 2);
    shop.remove("b/Cart.java");
    shop.write("b/Basket.java", "class Basket {", "int total;", "int count;", "int discount;");
    shop.commit(CYD, 3);

    assertThat(shop.blame("Basket.java", 4)).containsExactly(CYD, ADA, ADA, ADA);
  }

  @Test
  void anUnrelatedFileIsNoRename() throws Exception {
    shop.write("Cart.java", "class Cart {", "int total;", "}").commit(ADA, 1);
    shop.remove("Cart.java").write("Tax.java", "enum Tax {", "LOW, HIGH", "}").commit(BOB, 2);

    assertThat(shop.blame("Tax.java", 3)).containsExactly(BOB, BOB, BOB);
  }

  @Test
  void looksThroughAMergeToBothSides() throws Exception {
    RevCommit base = shop.write("Cart.java", "1", "2", "3", "4", "5").commit(ADA, 1);
    shop.write("Cart.java", "one", "2", "3", "4", "5").commit(BOB, 2);
    shop.branch("side", base);
    shop.write("Tax.java", "rate");
    RevCommit side = shop.write("Cart.java", "1", "2", "3", "4", "five").commit(CYD, 3);
    shop.mergeIntoTrunk(side).commit(ADA, 4);

    assertThat(shop.blame("Cart.java", 5)).containsExactly(BOB, ADA, ADA, ADA, CYD);
    assertThat(shop.blame("Tax.java", 5)).containsExactly(CYD);
  }

  @Test
  void anInsertedMethodKeepsItsOwnCommentAsInGit() throws Exception {
    shop.write("Cart.java", "{", "", "/**", " * B", " */", "b();", "}").commit(ADA, 1);
    shop.write(
        "Cart.java", "{", "", "/**", " * A", " */", "a();", "", "/**", " * B", " */", "b();", "}");
    shop.commit(BOB, 2);

    assertThat(shop.blame("Cart.java", 3))
        .containsExactly(ADA, ADA, BOB, BOB, BOB, BOB, BOB, ADA, ADA, ADA, ADA, ADA);
  }

  @Test
  void passesOverAReformattingOnceItIsListed() throws Exception {
    shop.write("Cart.java", "total=price*count;").commit(ADA, 1);
    shop.write("Cart.java", "total=price*count;", "return round(sum);").commit(BOB, 2);
    shop.write("Cart.java", "  total =", "    price * count;", "  return round( sum );");
    RevCommit tidying = shop.commit(CYD, 3);
    shop.write(".git-blame-ignore-revs", "\uFEFF# Tidying\r", "\r", tidying.name() + " # why\r");
    shop.commit(CYD, 5);

    assertThat(shop.blame("Cart.java", 4)).containsExactly(CYD, CYD, CYD);
    assertThat(shop.blame("Cart.java", 6)).containsExactly(ADA, ADA, BOB);
  }

  @Test
  void aLostBlobCostsOnlyItsFile() throws Exception {
    shop.write("Cart.java", "one").write("Tax.java", "rate").commit(ADA, 1);
    shop.write("Cart.java", "one", "two").commit(BOB, 2);
    shop.lose("HEAD~:Cart.java");

    assertThat(shop.blame("Cart.java", 3)).isEmpty();
    assertThat(shop.blame("Tax.java", 3)).containsExactly(ADA);
  }

  @Test
  void aLaterRunStartsFromTheCachedEarlierVersion() throws Exception {
    shop.write("Cart.java", "one").commit(ADA, 1);
    shop.write("Cart.java", "one", "two").commit(BOB, 2);
    shop.write("Cart.java", "one", "two", "three").commit(CYD, 4);
    shop.blame("Cart.java", 3);
    shop.lose("HEAD~2:Cart.java");

    assertThat(shop.blame("Cart.java", 5)).containsExactly(ADA, BOB, CYD);
  }

  @Test
  void aDamagedCacheIsWorkedOutAgain() throws Exception {
    shop.write("Cart.java", "one").commit(ADA, 1);
    shop.write("Cart.java", "one", "two").commit(BOB, 2);
    shop.blame("Cart.java", 3);
    try (Stream<Path> files = Files.list(shop.data.resolve("git/cache"))) {
      List<Path> entries = files.toList();
      assertThat(entries).isNotEmpty();
      for (Path entry : entries) {
        byte[] bytes = Files.readAllBytes(entry);
        bytes[bytes.length / 2] ^= 1;
        Files.write(entry, bytes);
      }
    }

    assertThat(shop.blame("Cart.java", 3)).containsExactly(ADA, BOB);
  }

  @Test
  void theCacheDropsWhatWasUnusedForLongest() {
    CacheFolder cache = new CacheFolder(root.resolve("cache"), 2 * 4096);
    cache.write("a", out -> out.writeInt(1));
    cache.write("b", out -> out.writeInt(2));
    cache.read("a", in -> in.readInt());
    cache.write("c", out -> out.writeInt(3));

    CacheFolder later = new CacheFolder(root.resolve("cache"), 1 << 20);
    assertThat(Stream.of("a", "b", "c").map(key -> later.read(key, in -> in.readInt())))
        .containsExactly(Optional.of(1), Optional.empty(), Optional.of(3));
  }
}
