package dev.patchwright.engine.proof.trace;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.JsonSpot;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Slot;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * The slots of one record's part of a page, under addresses that mean the same in other records.
 */
public final class Columns {
  /**
   * Three ways to a slot from the top of its region.
   *
   * @param byTags typography aside; several slots may share it
   * @param byClasses the same, with classes
   * @param byPosition which holds only among as many siblings
   */
  public record Address(String byTags, String byClasses, String byPosition) {
    public Address then(String tag, String classes, String position) {
      return new Address(byTags + tag, byClasses + classes, byPosition + position);
    }

    public Address then(String step) {
      return then(step, step, step);
    }
  }

  private static final Set<String> TYPOGRAPHY = Set.of("font", "b", "i", "u", "em", "strong");
  private static final Pattern WRAPPER = Pattern.compile(">(?:p|div|span)\\b");
  private static final Address TOP = new Address("", "", "");

  private final Map<Slot, Address> addresses = new LinkedHashMap<>();
  private final ListMultimap<String, Slot> byTags = ArrayListMultimap.create();
  private final ListMultimap<String, Slot> byClasses = ArrayListMultimap.create();
  private final Map<String, Slot> byPosition = new HashMap<>();

  Columns(IndexedPage page, Region region) {
    Map<Element, Address> elements = new HashMap<>();
    if (region instanceof Region.Run(List<Element> run)) {
      for (int i = 0; i < run.size(); i++) {
        // A row's own classes tell odd from even, or mark it out; they don't name its columns.
        elements.put(
            run.get(i),
            TOP.then(
                run.get(i).normalName(), i == 0 ? "" : step(run.get(i)), i + "/" + run.size()));
      }
    }
    for (Slot slot : page.slots(region)) {
      Address address =
          switch (slot) {
            case Slot.JsonLeaf leaf -> inJson(leaf.spot(), region);
            case Slot.Attribute attribute ->
                of(slot.element(), elements).then("@" + attribute.name());
            case Slot.OwnText _ -> of(slot.element(), elements).then("#own");
            case Slot.Text _ -> of(slot.element(), elements);
          };
      addresses.put(slot, address);
      byTags.put(address.byTags(), slot);
      byClasses.put(address.byClasses(), slot);
      byPosition.put(address.byPosition(), slot);
    }
  }

  public Set<Slot> slots() {
    return addresses.keySet();
  }

  public Optional<Address> address(Slot slot) {
    return Optional.ofNullable(addresses.get(slot));
  }

  public List<Slot> byTags(String address) {
    return byTags.get(address);
  }

  /** The slots at this address by tags, whatever plain wrappers either of them has. */
  public List<Slot> unwrapped(String address) {
    String bare = WRAPPER.matcher(address).replaceAll("");
    return slots().stream()
        .filter(slot ->
            WRAPPER
                .matcher(requireNonNull(addresses.get(slot)).byTags())
                .replaceAll("")
                .equals(bare))
        .toList();
  }

  public List<Slot> byClasses(String address) {
    return byClasses.get(address);
  }

  /**
   * What another record has in this slot's stead: the same one among as many of the same classes.
   */
  public List<Slot> counterpart(Slot slot, Columns other) {
    String address = requireNonNull(addresses.get(slot)).byClasses();
    List<Slot> own = byClasses(address);
    List<Slot> theirs = other.byClasses(address);
    return own.size() == theirs.size() ? List.of(theirs.get(own.indexOf(slot))) : List.of();
  }

  public List<Slot> byPosition(String address) {
    return Stream.ofNullable(byPosition.get(address)).toList();
  }

  private static Address of(Element element, Map<Element, Address> known) {
    Address address = known.get(element);
    if (address == null) {
      Element parent = requireNonNull(element.parent());
      String position =
          ">" + element.normalName() + element.elementSiblingIndex() + "/" + parent.childrenSize();
      String tag = TYPOGRAPHY.contains(element.normalName()) ? "" : ">" + element.normalName();
      address = of(parent, known).then(tag, ">" + step(element), position);
      known.put(element, address);
    }
    return address;
  }

  private static Address inJson(JsonSpot spot, Region region) {
    JsonSpot parent = spot.parent();
    if (parent == null || region.equals(new Region.InJson(spot))) {
      return TOP;
    }
    Address above = inJson(parent, region);
    return spot.index() < 0
        ? above.then("." + spot.key())
        : above.then("[]", "[]", "[" + spot.index() + "]");
  }

  /** An element's tag and classes. */
  public static String step(Element element) {
    return element.normalName() + "." + element.className();
  }
}
