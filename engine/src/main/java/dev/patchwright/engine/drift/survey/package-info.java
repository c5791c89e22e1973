/** A run beside its baseline: the facts from which the signs of drift are read. */
package dev.patchwright.engine.drift.survey;
