package org.deckle.commands.sources;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.deckle.commands.files.UnusableFile;
import org.deckle.commands.files.UserFile;
import org.deckle.text.Phrase;
import org.deckle.tools.source.Source;
import org.deckle.tools.source.Sources;

/** The places that one conversation's sources come from. It reads each again once it has changed. */
public final class Attachments {
    private static final int MOST = 20;

    /** Reaches a file, or an open document. It blocks. */
    public interface Opener {
        /** Takes a path, a file URL, or the title of an open document. */
        Opened open(String place) throws UnusableFile;
    }

    /** It is found again by its place, which is its path if it has one. */
    public record Opened(String place, Source source, BooleanSupplier isCurrent) {}

    private final Opener opener;
    private final Sources sources;
    private final Map<String, String> placesByName = new LinkedHashMap<>();
    private final Map<String, BooleanSupplier> current = new ConcurrentHashMap<>();

    /** The places are not opened until {@link #refresh}. */
    public Attachments(Opener opener, Sources sources, List<String> places) {
        this.opener = opener;
        this.sources = sources;
        places.forEach(this::name);
    }

    /** Returns its name. */
    public String attach(String place) throws UnusableFile {
        Opened opened = opener.open(place);
        if (names().size() >= MOST && !places().contains(opened.place)) {
            throw new UserFile("source", place).unusable("too_many", null, MOST);
        }
        String name = name(opened.place);
        sources.put(name, opened.source);
        current.put(name, opened.isCurrent);
        return name;
    }

    public synchronized void remove(String name) {
        placesByName.remove(name);
        current.remove(name);
        sources.remove(name);
    }

    public synchronized List<String> names() {
        return List.copyOf(placesByName.keySet());
    }

    public synchronized List<String> places() {
        return List.copyOf(placesByName.values());
    }

    /** Opens what is not open or has changed. Returns why some cannot be read, which stay listed and out of reach. */
    public List<Phrase> refresh() {
        List<Phrase> problems = new ArrayList<>();
        for (String place : places()) {
            String name = name(place);
            try {
                if (!current.getOrDefault(name, () -> false).getAsBoolean()) {
                    Opened opened = opener.open(place);
                    sources.put(name, opened.source);
                    current.put(name, opened.isCurrent);
                }
            } catch (UnusableFile e) {
                sources.remove(name);
                problems.add(e.phrase());
            }
        }
        return problems;
    }

    /** The file's own, without its folder, which is none of the model's business. */
    private synchronized String name(String place) {
        return placesByName.entrySet().stream()
                .filter(it -> it.getValue().equals(place))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseGet(() -> {
                    String own = place.replaceFirst("(?s).*[/\\\\]", "").replaceAll("[\\p{Cc}<>\"]", " ");
                    String name = IntStream.iterate(1, i -> i + 1)
                            .mapToObj(i -> i == 1 ? own : own.replaceFirst("(\\.\\w+)?$", "-" + i + "$1"))
                            .filter(it -> !placesByName.containsKey(it))
                            .findFirst()
                            .orElseThrow();
                    placesByName.put(name, place);
                    return name;
                });
    }
}
