/** A job's access to its text. */
@NullMarked
package org.deckle.tools.job;

import org.jspecify.annotations.NullMarked;
