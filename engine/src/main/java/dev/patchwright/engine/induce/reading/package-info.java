/** The ways from a row, an item of JSON or the whole page to a field's text. */
package dev.patchwright.engine.induce.reading;
