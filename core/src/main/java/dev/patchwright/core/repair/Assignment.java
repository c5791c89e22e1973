package dev.patchwright.core.repair;

import dev.patchwright.core.records.Row;
import java.util.List;

/**
 * What a patcher is shown.
 *
 * @param breakage with the withheld records taken out of its baselines
 * @param withheldKeys those records cut down to their key, only so that they are not mistaken for
 *     rows that the live parser leaves out. Nothing is learned from them, and no prompt names them.
 */
public record Assignment(Breakage breakage, List<Row> withheldKeys) {}
