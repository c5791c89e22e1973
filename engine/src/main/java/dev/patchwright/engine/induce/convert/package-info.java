/** What turns a page's text into a field's value: cuts, dates, numbers and links. */
package dev.patchwright.engine.induce.convert;
