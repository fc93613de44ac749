package usher;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** Dependencies point inward. Maven already keeps a module from using a later one. */
class LayeringTest {
  private static final JavaClasses USHER =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("usher");

  @Test
  void packagesFormNoCycle() {
    slices().matching("usher.(**)").should().beFreeOfCycles().check(USHER);
  }

  @Test
  void modelsKnowNoHttpSqlSchedulerOrGitLibrary() {
    noClasses()
        .that(inModule("models"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "okhttp3..",
            "java.net.http..",
            "java.sql..",
            "org.eclipse.jgit..",
            "usher.tracker..",
            "usher.sandbox..")
        .check(USHER);
  }

  @Test
  void reportsAndAdviceArePlainValues() {
    noClasses()
        .that()
        .resideInAnyPackage("usher.report", "usher.advice")
        .should()
        .dependOnClassesThat()
        .resideOutsideOfPackages("java..", "org.jspecify..", "usher.report", "usher.advice")
        .check(USHER);
  }

  @Test
  void theBotKnowsNoVendor() {
    noClasses()
        .that()
        .resideOutsideOfPackages("usher.tracker.*..", "usher.sandbox..", "usher.archive..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("usher.tracker.*..")
        .check(USHER);
  }

  @Test
  void eachLibraryStaysInItsPlace() {
    onlyIn("usher.store..", "java.sql..", "org.jdbi..", "org.flywaydb..", "com.zaxxer..");
    onlyIn("usher.cli..", "picocli..", "me.tongfei..");
    onlyIn("usher.config..", "org.snakeyaml..");
    onlyIn("usher.web..", "io.javalin..");
  }

  @Test
  void onlyTorchHandsOutTheFirstTensor() {
    noClasses()
        .that()
        .doNotHaveFullyQualifiedName("usher.network.Torch")
        .should()
        .callMethodWhere(
            DescribedPredicate.describe(
                "it starts DJL",
                call ->
                    call.getTargetOwner().getPackageName().startsWith("ai.djl")
                        && call.getName().matches("newBaseManager|newInstance|newModel")))
        .because("DJL calls home unless it is set offline before its engine starts")
        .check(USHER);
  }

  private static void onlyIn(String place, String... libraries) {
    noClasses()
        .that()
        .resideOutsideOfPackage(place)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(libraries)
        .check(USHER);
  }

  private static DescribedPredicate<JavaClass> inModule(String module) {
    return DescribedPredicate.describe(
        "are in " + module,
        type -> type.getSource().orElseThrow().getUri().toString().contains(module + "/target/"));
  }
}
