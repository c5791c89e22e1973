/** The signs of drift on a page about one thing. */
package dev.patchwright.engine.drift.thing;
