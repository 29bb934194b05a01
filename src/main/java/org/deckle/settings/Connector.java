package org.deckle.settings;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.deckle.faults.Faults;
import org.deckle.llm.Cancellation;
import org.deckle.llm.Catalogue;
import org.deckle.llm.ChatModel;
import org.deckle.llm.Checkup;
import org.deckle.llm.Connection;
import org.deckle.llm.Facts;
import org.deckle.llm.ModelException;
import org.deckle.llm.Network;
import org.deckle.llm.PromptedTools;
import org.deckle.llm.Protocol;
import org.deckle.llm.Proxies;
import org.deckle.llm.Retrying;
import org.deckle.text.Phrase;
import org.jspecify.annotations.Nullable;

/** Turns settings into a model that is ready for requests. It serves one conversation. */
public final class Connector {
    /** For a server that does not tell, and what Ollama is asked for. */
    public static final int USUAL_WINDOW = 16_384;

    /** What connecting needs of the office and of the user. */
    public interface Host {
        Proxies proxies();

        /** The key that is stored for this connection's site, or empty. */
        String storedKey(Connection connection) throws ModelException;

        /** Whether text may go to another computer. It may ask the user, and wait. */
        boolean approves(String host);
    }

    private record Known(Connection connection, Facts facts) {}

    private final Host host;
    private volatile @Nullable Known known;

    public Connector(Host host) {
        this.host = host;
    }

    /** Blocks. If it cannot connect, the model's first request says why. */
    public Link connect(
            Settings settings, String documentInstructions, Consumer<Phrase> notices, Cancellation cancellation) {
        String instructions = (settings.text(Setting.INSTRUCTIONS) + "\n" + documentInstructions).strip();
        ChatModel model;
        Facts facts = Facts.UNKNOWN;
        try {
            Reach reach = reach(settings);
            facts = facts(reach, cancellation);
            ChatModel direct = ChatModel.at(reach.connection, reach.network, facts.withWindow(window(settings, facts)));
            Known refusing = new Known(reach.connection, new Facts(facts.window(), facts.longestAnswer(), true));
            model = new PromptedTools(new Retrying(direct, settings.retries(), notices), facts.lacksTools(), () -> {
                        known = refusing;
                        notices.accept(Phrase.of("notice.tools_in_text"));
                    })
                    .following(instructions);
        } catch (ModelException e) {
            model = (prompt, progress, stop) -> {
                throw e;
            };
        }
        return new Link(noting(model, settings), settings.withWindow(window(settings, facts)), instructions);
    }

    /** Blocks. */
    public List<String> models(Settings settings, Cancellation cancellation) throws ModelException {
        Reach reach = reach(settings);
        return new Catalogue(reach.connection, reach.network).models(cancellation);
    }

    /** Blocks, and says whether the model answers, whether it calls tools, and how large its window is. */
    public Phrase test(Settings settings, Cancellation cancellation) throws ModelException {
        Reach reach = reach(settings);
        Facts facts = new Catalogue(reach.connection, reach.network).facts(cancellation);
        int window = window(settings, facts);
        var inText = new AtomicBoolean(facts.lacksTools());
        ChatModel direct = ChatModel.at(reach.connection, reach.network, facts.withWindow(window));
        boolean calls = Checkup.callsTools(
                noting(new PromptedTools(direct, inText.get(), () -> inText.set(true)), settings), cancellation);
        return Phrase.of(
                "test.result",
                Phrase.of(!calls ? "test.no_tools" : inText.get() ? "test.tools_in_text" : "test.tools"),
                Phrase.of(facts.window() > 0 || settings.window() > 0 ? "test.window" : "test.window_assumed", window));
    }

    private record Reach(Connection connection, Network network) {}

    private Reach reach(Settings settings) throws ModelException {
        Connection connection = settings.connection();
        boolean localOnly = settings.isOn(Setting.LOCAL_ONLY);
        Set<String> approved = new HashSet<>(settings.approvedHosts());
        connection
                .remoteHost()
                .filter(name -> !localOnly && !approved.contains(name) && host.approves(name))
                .ifPresent(approved::add);
        String key = connection.apiKey();
        if (key.isEmpty()) {
            key = host.storedKey(connection);
        }
        if (key.isEmpty() && !settings.text(Setting.KEY_VARIABLE).isEmpty()) {
            key = Objects.requireNonNullElse(System.getenv(settings.text(Setting.KEY_VARIABLE)), "");
        }
        return new Reach(
                connection.withKey(key),
                new Network(localOnly, approved, settings.text(Setting.CERTIFICATE), host.proxies()));
    }

    /** A server on this computer is quick to ask, and is often restarted with another window. */
    private Facts facts(Reach reach, Cancellation cancellation) throws ModelException {
        Optional<Facts> earlier = Optional.ofNullable(known)
                .filter(it -> it.connection.equals(reach.connection))
                .map(Known::facts);
        if (earlier.isPresent() && !reach.connection.isLocal()) {
            return earlier.get();
        }
        Facts told = new Catalogue(reach.connection, reach.network).facts(cancellation);
        var facts = new Facts(
                told.window(),
                told.longestAnswer(),
                told.lacksTools() || earlier.filter(Facts::lacksTools).isPresent());
        known = new Known(reach.connection, facts);
        return facts;
    }

    /** Ollama sets aside memory for all the window that it is asked for, so it is not asked for the most. */
    private static int window(Settings settings, Facts facts) {
        boolean asServerSays = facts.window() > 0 && settings.connection().protocol() != Protocol.OLLAMA;
        int wanted = settings.window() > 0 ? settings.window() : asServerSays ? facts.window() : USUAL_WINDOW;
        return facts.window() > 0 ? Math.min(wanted, facts.window()) : wanted;
    }

    private static ChatModel noting(ChatModel model, Settings settings) {
        return (prompt, progress, cancellation) -> {
            try {
                return model.answer(prompt, progress, cancellation);
            } catch (ModelException e) {
                if (!e.code().equals(ModelException.STOPPED)) {
                    Faults.note(e.code() + " (" + settings.text(Setting.PROTOCOL)
                            + (e.getCause() == null
                                    ? ""
                                    : ", " + e.getCause().getClass().getName()) + ")");
                }
                throw e;
            }
        };
    }
}
