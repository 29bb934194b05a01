/** Threads, timers and files, each handled in one way. */
@NullMarked
package org.deckle.platform;

import org.jspecify.annotations.NullMarked;
