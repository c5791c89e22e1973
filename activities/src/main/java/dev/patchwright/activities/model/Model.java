package dev.patchwright.activities.model;

import dev.patchwright.core.model.Price;

/** A model in a role, with where it is served and what it costs. */
public final class Model {
  private final Role role;
  private final String name;
  private final Price price;
  private final Endpoint endpoint;

  Model(Role role, String name, Price price, Endpoint endpoint) {
    this.role = role;
    this.name = name;
    this.price = price;
    this.endpoint = endpoint;
  }

  public Role role() {
    return role;
  }

  public String name() {
    return name;
  }

  Price price() {
    return price;
  }

  Endpoint endpoint() {
    return endpoint;
  }
}
