/** Reads a parser's JavaScript, and edits parts of it while all other text stays as it is. */
package dev.patchwright.engine.source;
