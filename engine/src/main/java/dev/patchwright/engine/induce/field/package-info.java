/** Finds the reading of one field from the rows in which its value is known. */
package dev.patchwright.engine.induce.field;
