/** Changed copies of the page, which a parser that reads it must follow. */
package dev.patchwright.engine.proof.probe;
