/** What a conversation shows, and how each thing that happens is put in words. */
@NullMarked
package org.deckle.chat.transcript;

import org.jspecify.annotations.NullMarked;
