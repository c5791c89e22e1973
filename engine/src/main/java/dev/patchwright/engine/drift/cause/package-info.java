/** Tells a redesign from a wall, an error page, a cut-off body and an empty list. */
package dev.patchwright.engine.drift.cause;
