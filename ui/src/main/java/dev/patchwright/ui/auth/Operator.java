package dev.patchwright.ui.auth;

/** Someone who has signed in. */
public record Operator(String name) {}
