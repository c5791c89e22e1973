/** The signs that one field is misread. */
package dev.patchwright.engine.drift.field;
