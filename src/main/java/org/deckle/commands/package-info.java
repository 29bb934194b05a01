/** Translate and rewrite, which need no tool calls. */
@NullMarked
package org.deckle.commands;

import org.jspecify.annotations.NullMarked;
