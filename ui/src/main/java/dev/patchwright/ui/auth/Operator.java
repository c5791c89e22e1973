package dev.patchwright.ui.auth;

import dev.patchwright.core.access.Role;

/** Someone who has shown a token, or a session that stands for one. */
public record Operator(String name, Role role) {}
