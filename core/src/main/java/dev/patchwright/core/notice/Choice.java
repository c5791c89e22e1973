package dev.patchwright.core.notice;

import com.google.common.base.Splitter;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Repair;
import java.util.List;

/**
 * What a button under a repair carries: the repair, and the patch that stood beside it.
 *
 * @param sha256 empty where no patch was proposed
 */
public record Choice(String repair, String sha256) {
  public static final String APPROVE = "approve";
  public static final String REJECT = "reject";

  /** The block, and the input in it, that hold the reason for a rejection. */
  public static final String REASON = "reason";

  public static Choice on(Repair repair) {
    Attempt proposal = repair.proposal();
    return new Choice(repair.id(), proposal == null ? "" : proposal.patch().sha256().hex());
  }

  public static Choice parse(String value) {
    List<String> parts = Splitter.on(':').limit(2).splitToList(value);
    if (parts.size() < 2 || !parts.getFirst().matches("[\\w-]+")) {
      throw Refusal.badInput(
          "This button names no repair. Use the one under the repair's message.");
    }
    return new Choice(parts.getFirst(), parts.getLast());
  }

  public String value() {
    return repair + ":" + sha256;
  }
}
