package dev.patchwright.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.Table;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the module table of docs/architecture.md. */
class ModulesTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(location ->
              !location.matches(Pattern.compile(".*(/test(-classes)?|-tests.jar!)/dev/.*")))
          .importPackages("dev.patchwright");

  @ParameterizedTest(name = "{0} may use {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          core       | ''
          dom        | ''
          fauxpost   | ''
          engine     | core dom
          store      | core
          workflows  | core
          activities | core dom engine store workflows
          sandbox    | core dom workflows store.blob
          browser    | core workflows store.blob
          ui         | core store workflows
          """)
  void aModuleUsesOnlyWhatItMay(String module, String others) {
    String[] allowed =
        Splitter.on(' ')
            .omitEmptyStrings()
            .splitToStream(module + " " + others)
            .map(name -> "dev.patchwright." + name + "..")
            .toArray(String[]::new);
    DescribedPredicate<JavaClass> forbidden =
        JavaClass.Predicates.resideInAPackage("dev.patchwright..")
            .and(JavaClass.Predicates.resideOutsideOfPackages(allowed));
    noClasses()
        .that()
        .resideInAPackage("dev.patchwright." + module + "..")
        .should()
        .dependOnClassesThat(forbidden)
        .check(PRODUCT);
  }

  @Test
  void theEngineKnowsNothingOfTemporal() {
    noClasses()
        .that()
        .resideInAnyPackage("dev.patchwright.engine..", "dev.patchwright.core..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("io.temporal..")
        .check(PRODUCT);
  }

  @Test
  void theEnginesPackagesFormNoCycle() {
    slices().matching("dev.patchwright.engine.(*)..").should().beFreeOfCycles().check(PRODUCT);
    for (String part : new String[] {"induce", "drift", "proof"}) {
      slices()
          .matching("dev.patchwright.engine." + part + ".(**)")
          .should()
          .beFreeOfCycles()
          .check(PRODUCT);
    }
  }

  @Test
  void everyTableStandsWhereBackupsAndRetentionFindIt() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(Tables.class)
        .should()
        .callConstructor(Table.class, String.class, Class.class, Function.class)
        .check(PRODUCT);
    assertThat(Tables.class.getDeclaredFields())
        .filteredOn(field -> field.getType() == Table.class)
        .hasSameSizeAs(Tables.all());
    assertThat(Tables.all()).extracting(Table::name).doesNotHaveDuplicates();
  }
}
