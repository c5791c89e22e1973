/**
 * Writes JavaScript: literals, regular expressions, and a parser with just the helpers that it
 * calls.
 */
package dev.patchwright.engine.script;
