/** The tools that a model calls, and the gate that shortens their results. */
@NullMarked
package org.deckle.tools;

import org.jspecify.annotations.NullMarked;
