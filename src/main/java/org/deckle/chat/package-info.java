/** A document's conversation as the user sees it, and its storage. It knows nothing of the office. */
@NullMarked
package org.deckle.chat;

import org.jspecify.annotations.NullMarked;
