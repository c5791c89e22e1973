/** What a page says about its subject for machines, and what a field's name means. */
package dev.patchwright.engine.induce.single.subject;
