package org.deckle.settings;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.deckle.faults.Faults;
import org.deckle.llm.Catalogue;
import org.deckle.llm.Forwarding;
import org.deckle.llm.Lessons;
import org.deckle.llm.PromptedTools;
import org.deckle.llm.Retrying;
import org.deckle.llm.ServedModel;
import org.deckle.llm.ToolProbe;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ChatModel;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.ModelCapabilities;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.http.Connection;
import org.deckle.llm.http.Network;
import org.deckle.llm.http.Proxies;
import org.deckle.text.Phrase;
import org.jspecify.annotations.Nullable;

/** Turns settings into a model that is ready for requests. It serves one conversation. */
public final class Connector {
    /** What connecting needs of the office and of the user. */
    public interface Host {
        Proxies proxies();

        /** The key that is stored for this connection's site, or empty. */
        String storedKey(Connection connection) throws ModelException;

        /** Whether text may go to another computer. It may ask the user, and wait. */
        boolean approves(String host);

        /** Hears to which other computer the server passes this model's requests on, if to any. */
        default void forwards(Connection connection, Optional<String> host) {}
    }

    /** {@code window} is the setting, so that a change of it starts afresh. */
    private record Known(Connection connection, int window, ModelCapabilities facts, Lessons lessons) {}

    private final Host host;
    private volatile @Nullable Known known;

    public Connector(Host host) {
        this.host = host;
    }

    /** Blocks. If it cannot connect, the model's first request says why. */
    public ConnectedModel connect(
            Settings settings, String documentInstructions, Consumer<Phrase> notices, Cancellation cancellation) {
        String instructions = (settings.text(Setting.INSTRUCTIONS) + "\n" + documentInstructions).strip();
        ChatModel model;
        boolean sees = false;
        int window =
                ContextWindow.of(settings, ModelCapabilities.UNKNOWN, false).tokens();
        try {
            Reach reach = reach(settings);
            boolean forwarded = admitForwarding(reach, cancellation);
            Known it = known(reach, settings, cancellation);
            window = ContextWindow.of(settings, it.facts, forwarded).tokens();
            sees = it.facts.sees();
            // A server that is often restarted may have a larger window by now.
            if (!isRestarted(it) || window == ContextWindow.GENEROUS) {
                window = Math.min(window, it.lessons.window());
            }
            ChatModel direct = ServedModel.at(reach.connection, reach.network, it.facts.withWindow(window), it.lessons);
            model = new PromptedTools(
                            new Retrying(direct, settings.retries(), notices),
                            it.facts.lacksTools() || it.lessons.refusesTools(),
                            () -> {
                                it.lessons.refusedTools();
                                notices.accept(Phrase.of("notice.tools_in_text"));
                            })
                    .following(instructions);
        } catch (ModelException e) {
            model = (prompt, progress, stop) -> {
                throw e;
            };
        }
        return new ConnectedModel(
                noting(asInChat(model, settings), settings), settings.withWindow(window), instructions, sees);
    }

    /** Blocks. */
    public List<String> models(Settings settings, Cancellation cancellation) throws ModelException {
        Reach reach = reach(settings);
        return new Catalogue(reach.connection, reach.network).models(cancellation);
    }

    /** Blocks, and says whether the model answers, whether it calls tools, and how large its window is. */
    public Phrase test(Settings settings, Cancellation cancellation) throws ModelException {
        Reach reach = reach(settings);
        boolean forwarded = admitForwarding(reach, cancellation);
        ModelCapabilities facts = new Catalogue(reach.connection, reach.network).facts(cancellation);
        ContextWindow window = ContextWindow.of(settings, facts, forwarded);
        var inText = new AtomicBoolean(facts.lacksTools());
        ChatModel direct = asInChat(
                ServedModel.at(reach.connection, reach.network, facts.withWindow(window.tokens()), new Lessons()),
                settings);
        boolean calls = ToolProbe.callsTools(
                noting(new PromptedTools(direct, inText.get(), () -> inText.set(true)), settings), cancellation);
        return Phrase.of(
                "test.result",
                Phrase.of(!calls ? "test.no_tools" : inText.get() ? "test.tools_in_text" : "test.tools"),
                Phrase.of(window.assumed() ? "test.window_assumed" : "test.window", window.tokens()));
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
                new Network(
                        localOnly,
                        approved,
                        settings.text(Setting.CERTIFICATE),
                        host.proxies(),
                        settings.isOn(Setting.ALLOW_DATA_COLLECTION)));
    }

    /**
     * Returns whether the server passes the requests on, and throws if they may not go there. It asks each time, since
     * a model can be made anew under the same name.
     */
    private boolean admitForwarding(Reach reach, Cancellation cancellation) throws ModelException {
        Optional<String> further = Forwarding.host(reach.connection, reach.network, cancellation);
        host.forwards(reach.connection, further);
        if (further.isEmpty()) {
            return reach.connection.cloudHost().isPresent();
        }
        String name = further.get();
        if (reach.network.localOnly() || !(reach.network.approvedHosts().contains(name) || host.approves(name))) {
            ErrorCode code = reach.network.localOnly() ? ErrorCode.LOCAL_ONLY : ErrorCode.NOT_APPROVED;
            throw new ModelException(
                    code, Phrase.of("failure.forwarded", name, Phrase.of("failure." + code.key(), name)));
        }
        return true;
    }

    private Known known(Reach reach, Settings settings, Cancellation cancellation) throws ModelException {
        Optional<Known> earlier = Optional.ofNullable(known)
                .filter(it -> it.connection.equals(reach.connection) && it.window == settings.window());
        if (earlier.isPresent() && !isRestarted(earlier.get())) {
            return earlier.get();
        }
        var fresh = new Known(
                reach.connection,
                settings.window(),
                new Catalogue(reach.connection, reach.network).facts(cancellation),
                earlier.map(Known::lessons).orElseGet(Lessons::new));
        known = fresh;
        return fresh;
    }

    /** A server of the user's own is quick to ask, and is often restarted with another window. */
    private static boolean isRestarted(Known server) {
        return server.connection.isLocal() || server.facts.vendor().isProgram();
    }

    private static ChatModel asInChat(ChatModel model, Settings settings) {
        return settings.thinking() == Thinking.OFF ? model.withoutThinking() : model;
    }

    private static ChatModel noting(ChatModel model, Settings settings) {
        return (prompt, progress, cancellation) -> {
            try {
                return model.answer(prompt, progress, cancellation);
            } catch (ModelException e) {
                if (e.code() != ErrorCode.STOPPED) {
                    Faults.note(e.code().key() + " (" + settings.text(Setting.PROTOCOL)
                            + (e.getCause() == null
                                    ? ""
                                    : ", " + e.getCause().getClass().getName()) + ")");
                }
                throw e;
            }
        };
    }
}
