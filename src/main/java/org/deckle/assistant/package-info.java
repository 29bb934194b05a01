/** The one assistant behind the sidebar, the macro service and the command line. */
@NullMarked
package org.deckle.assistant;

import org.jspecify.annotations.NullMarked;
