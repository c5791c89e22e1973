package dev.patchwright.browser.run;

import com.google.common.base.CharMatcher;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Dialog;
import dev.patchwright.core.browse.Action;
import dev.patchwright.core.browse.BrowserStep;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Answers the dialogs that steps expect. Any other is dismissed, and fails the step. */
final class Dialogs {
  private final List<BrowserStep> expected = new ArrayList<>();
  private final Deque<BrowserStep> due = new ArrayDeque<>();
  private final StepLog log;
  private final Typing typing;
  private final Consumer<StepFailed> faults;

  Dialogs(BrowserContext context, StepLog log, Typing typing, Consumer<StepFailed> faults) {
    this.log = log;
    this.typing = typing;
    this.faults = faults;
    context.onDialog(this::answer);
  }

  void expect(BrowserStep dialog) {
    expected.add(dialog);
  }

  /** Before each try of a step, since each raises the dialogs anew. */
  void arm() {
    due.clear();
    due.addAll(expected);
  }

  /** Gives those that were expected. */
  List<BrowserStep> forget() {
    List<BrowserStep> were = List.copyOf(expected);
    expected.clear();
    due.clear();
    return were;
  }

  /** The text of one that must still come. */
  Optional<String> missing() {
    return due.stream().filter(step -> !step.optional()).map(step -> of(step).text()).findFirst();
  }

  private void answer(Dialog dialog) {
    String message = CharMatcher.whitespace().trimAndCollapseFrom(dialog.message(), ' ');
    String quoted = "%s \"%s\"".formatted(dialog.type(), message);
    Optional<BrowserStep> step =
        due.stream()
            .filter(it -> (message.isEmpty() ? dialog.type() : message).contains(of(it).text()))
            .findFirst();
    try {
      Action.Dialog wanted =
          of(
              step.orElseThrow(() ->
                  new StepFailed(
                      StepFailed.Kind.OTHER,
                      "A dialog that no step expects was dismissed: %s.".formatted(quoted))));
      due.remove(step.get());
      log.note((wanted.accept() ? "Accepted the " : "Dismissed the ") + quoted);
      if (wanted.accept()) {
        dialog.accept(
            wanted.value() == null
                ? dialog.defaultValue()
                : typing.value(wanted.value(), dialog.page(), null));
        return;
      }
    } catch (StepFailed fault) {
      faults.accept(fault);
    }
    dialog.dismiss();
  }

  private static Action.Dialog of(BrowserStep step) {
    return (Action.Dialog) step.action();
  }
}
