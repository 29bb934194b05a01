/** The tool loop. */
@NullMarked
package org.deckle.agent;

import org.jspecify.annotations.NullMarked;
