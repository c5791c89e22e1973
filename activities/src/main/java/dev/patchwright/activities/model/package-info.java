/**
 * Everything that talks to a model: its settings, the prompts, the clients and the way through the
 * ledger.
 */
package dev.patchwright.activities.model;
