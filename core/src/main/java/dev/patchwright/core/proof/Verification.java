package dev.patchwright.core.proof;

import dev.patchwright.core.records.Row;
import java.util.List;

/** A proof, with the records that the parser gave. */
public record Verification(Proof proof, List<Row> records) {}
