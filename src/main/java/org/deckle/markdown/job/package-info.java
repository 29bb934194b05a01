/** The passages of a job, and the checks on their answers. */
@NullMarked
package org.deckle.markdown.job;

import org.jspecify.annotations.NullMarked;
