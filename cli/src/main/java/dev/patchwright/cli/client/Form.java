package dev.patchwright.cli.client;

import dev.patchwright.core.blob.Blob;
import java.util.ArrayList;
import java.util.List;
import okhttp3.MultipartBody;
import okhttp3.RequestBody;
import org.jspecify.annotations.Nullable;

/** The parts of a POST. One whose value is null is left out. */
public final class Form {
  private final List<MultipartBody.Part> parts = new ArrayList<>();

  public Form text(String name, @Nullable String value) {
    if (value != null) {
      parts.add(MultipartBody.Part.createFormData(name, value));
    }
    return this;
  }

  public Form file(String name, @Nullable Blob content) {
    if (content != null) {
      parts.add(
          MultipartBody.Part.createFormData(
              name, name, RequestBody.create(content.toByteArray(), null)));
    }
    return this;
  }

  RequestBody body() {
    if (parts.isEmpty()) {
      return RequestBody.EMPTY;
    }
    MultipartBody.Builder body = new MultipartBody.Builder().setType(MultipartBody.FORM);
    parts.forEach(body::addPart);
    return body.build();
  }
}
