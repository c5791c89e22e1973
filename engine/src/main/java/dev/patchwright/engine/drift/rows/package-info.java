/** The signs that a parser skips rows, or takes in others. */
package dev.patchwright.engine.drift.rows;
