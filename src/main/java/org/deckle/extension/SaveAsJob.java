package org.deckle.extension;

import com.sun.star.beans.NamedValue;
import com.sun.star.lib.uno.helper.WeakBase;
import com.sun.star.task.XJob;
import com.sun.star.text.XTextDocument;
import com.sun.star.uno.Any;
import com.sun.star.uno.UnoRuntime;
import java.util.stream.Stream;
import org.deckle.office.Chats;

/** Runs when Save As starts, as {@code registry/Jobs.xcu} asks, whether or not the sidebar has been opened. */
final class SaveAsJob extends WeakBase implements XJob {
    private final Chats chats;

    SaveAsJob(Chats chats) {
        this.chats = chats;
    }

    @Override
    public Object execute(NamedValue[] arguments) {
        Stream.of(arguments)
                .filter(argument -> argument.Name.equals("Environment"))
                .flatMap(environment -> Stream.of((NamedValue[]) environment.Value))
                .filter(value -> value.Name.equals("Model"))
                .flatMap(model -> Stream.ofNullable(UnoRuntime.queryInterface(XTextDocument.class, model.Value)))
                .forEach(chats::beforeSaveAs);
        return Any.VOID;
    }
}
