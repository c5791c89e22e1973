/** What a model is told of a break: enough to mend it, and nothing of the withheld records. */
package dev.patchwright.engine.brief;
