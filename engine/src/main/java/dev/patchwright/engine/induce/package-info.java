/**
 * Writes parsers from records whose values are known: learning, re-induction and suggestion. Each
 * candidate reading runs in Java, and only the chosen ones are written as JavaScript.
 */
package dev.patchwright.engine.induce;
