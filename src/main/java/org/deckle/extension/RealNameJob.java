package org.deckle.extension;

import com.sun.star.beans.NamedValue;
import com.sun.star.lib.uno.helper.WeakBase;
import com.sun.star.task.XJob;
import com.sun.star.uno.Any;
import com.sun.star.uno.XComponentContext;
import org.deckle.writer.history.AuthorSwap;

/** Runs as the office starts, but only if the last one was killed during a tracked edit. */
final class RealNameJob extends WeakBase implements XJob {
    private final XComponentContext context;

    RealNameJob(XComponentContext context) {
        this.context = context;
    }

    @Override
    public Object execute(NamedValue[] arguments) {
        AuthorSwap.recover(context);
        return Any.VOID;
    }
}
