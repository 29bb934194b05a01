/** The files and documents that the user has attached, which are read and never written. */
@NullMarked
package org.deckle.tools.source;

import org.jspecify.annotations.NullMarked;
