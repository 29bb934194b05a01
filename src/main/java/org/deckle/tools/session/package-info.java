/** What one conversation knows of its document. */
@NullMarked
package org.deckle.tools.session;

import org.jspecify.annotations.NullMarked;
