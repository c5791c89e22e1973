/**
 * What each change does to a source and its repair. Every rule runs inside one transaction, and
 * those that activities call are safe to repeat.
 */
package dev.patchwright.store.rules;
