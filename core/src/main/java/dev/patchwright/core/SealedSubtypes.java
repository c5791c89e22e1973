package dev.patchwright.core;

import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a sealed type's subtypes from the compiler, so that no list of them can fall behind. */
final class SealedSubtypes extends JacksonAnnotationIntrospector {
  private static final long serialVersionUID = 1L;

  @Override
  public @Nullable List<NamedType> findSubtypes(Annotated annotated) {
    List<NamedType> listed = super.findSubtypes(annotated);
    if (listed == null && annotated.getAnnotated() instanceof Class<?> type && type.isSealed()) {
      return Arrays.stream(type.getPermittedSubclasses()).map(NamedType::new).toList();
    }
    return listed;
  }
}
