/** The office's threads, configuration and services, for the sidebar and for macros. */
@NullMarked
package org.deckle.office;

import org.jspecify.annotations.NullMarked;
