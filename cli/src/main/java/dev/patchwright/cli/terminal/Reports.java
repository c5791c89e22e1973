package dev.patchwright.cli.terminal;

import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.records.Row;
import java.util.List;

/** How a diagnosis and a proof read in a terminal. */
public final class Reports {
  private Reports() {}

  public static void diagnosis(Terminal terminal, String summary, List<Finding> findings) {
    terminal.heading("Diagnosis");
    reasons(terminal, summary, findings);
  }

  /** A summary is mostly the start of the first finding, and is then not said twice. */
  public static void reasons(Terminal terminal, String summary, List<Finding> findings) {
    if (findings.isEmpty() || !findings.getFirst().sentence().startsWith(summary)) {
      terminal.line("  " + summary);
    }
    findings.forEach(finding -> terminal.line("  - " + finding.sentence()));
  }

  public static void patch(Terminal terminal, String author, String note, String diff) {
    terminal.heading("Patch, by " + author);
    terminal.line("  " + note);
    terminal.line("");
    terminal.diff(diff);
  }

  public static void proof(Terminal terminal, Proof proof) {
    terminal.heading("Proof: " + proof.verdict());
    terminal.line("  " + proof.summary());
    terminal.line("");
    terminal.table(
        proof.checks().stream()
            .map(check ->
                List.of(check.name().toString(), check.status().toString(), check.detail()))
            .toList());
    if (!proof.fields().isEmpty()) {
      terminal.line("");
      terminal.table("FIELD,VERDICT,CHECKED,FILLED,PROBED,NOTE", proof.fields(), Reports::reach);
    }
  }

  private static List<String> reach(Proof.Reach field) {
    return List.of(
        field.field(),
        field.verdict().toString(),
        String.valueOf(field.checked()),
        String.valueOf(field.filled()),
        field.probed() ? "yes" : "no",
        field.note());
  }

  public static void suggestions(Terminal terminal, List<Row> rows) {
    if (!rows.isEmpty()) {
      terminal.heading("Unproven guesses, to confirm or correct and give back as examples");
      terminal.json(rows);
    }
  }
}
