package org.deckle.extension;

import com.sun.star.beans.PropertyValue;
import com.sun.star.frame.DispatchHelper;
import com.sun.star.frame.XController2;
import com.sun.star.frame.XDispatchProvider;
import com.sun.star.frame.XFrame;
import com.sun.star.frame.theDesktop;
import com.sun.star.lib.uno.helper.WeakBase;
import com.sun.star.task.XJobExecutor;
import com.sun.star.text.XTextDocument;
import com.sun.star.uno.UnoRuntime;
import com.sun.star.uno.XComponentContext;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.deckle.office.Chats;
import org.deckle.office.CommandUrls;
import org.deckle.office.FaultBox;
import org.deckle.ui.menu.Actions;
import org.deckle.writer.uno.Uno;

/** Answers {@code service:org.deckle.Commands?NAME}, the URLs of the menu and the shortcuts. */
final class MenuCommands extends WeakBase implements XJobExecutor {
    private final XComponentContext context;
    private final Chats chats;

    MenuCommands(XComponentContext context, Chats chats) {
        this.context = context;
        this.chats = chats;
    }

    @Override
    public void trigger(String name) {
        Consumer<Actions> action = switch (name) {
            case "chat" -> Actions::openChat;
            case "translate" -> Actions::translate;
            case "learn" -> Actions::learn;
            case "bilingual" -> Actions::bilingual;
            case "check" -> Actions::check;
            case "playbook" -> Actions::playbook;
            case "compare" -> Actions::compare;
            case "rewrite" -> Actions::rewrite;
            case "proofread", "shorten" -> actions -> actions.ask(name);
            case "prompts" -> Actions::prompts;
            case "repeat" -> Actions::repeat;
            case "shortcuts" -> Actions::shortcuts;
            case "instructions" -> Actions::instructions;
            case "settings" -> Actions::settings;
            default -> {
                if (CommandUrls.promptOf(name).isEmpty()) {
                    throw new com.sun.star.lang.IllegalArgumentException(
                            "Deckle has no command \"" + name
                                    + "\". Use chat, translate, learn, bilingual, check, playbook, compare, rewrite, proofread, shorten, prompts, prompt:NAME, repeat, shortcuts, instructions or settings.");
                }
                yield actions -> actions.run(name);
            }
        };
        // A service: URL does not say which window it came from.
        XFrame frame = theDesktop.get(context).getCurrentFrame();
        if (frame == null
                || frame.getController() == null
                || UnoRuntime.queryInterface(
                                XTextDocument.class, frame.getController().getModel())
                        == null) {
            throw new com.sun.star.uno.RuntimeException("Deckle's commands need a Writer window in front.");
        }
        Executor main = FaultBox.onMainThread(context, frame);
        main.execute(() -> {
            leavePrintPreview(frame);
            main.execute(() -> new Actions(context, chats, frame).carryOut(action));
        });
    }

    /** The preview has neither a sidebar nor a cursor. */
    private void leavePrintPreview(XFrame frame) {
        if (Uno.as(XController2.class, frame.getController())
                .getViewControllerName()
                .equals("PrintPreview")) {
            DispatchHelper.create(context)
                    .executeDispatch(
                            Uno.as(XDispatchProvider.class, frame), ".uno:ClosePreview", "", 0, new PropertyValue[0]);
        }
    }
}
