package org.deckle.llm.http;

import java.io.IOException;
import java.io.Reader;

/** Reads a response no further than the limits, so that no server can fill the heap. All are in characters. */
public final class Bounded extends Reader {
    /** Text, reasoning and calls together. The longest that models give are about half of it. */
    public static final int LONGEST_ANSWER = 1_000_000;

    /** Also of one event, and of a body that is no stream. Each can hold a whole answer, escaped. */
    public static final int LONGEST_LINE = 8_000_000;

    /** Each token comes in a few hundred characters of framing. */
    public static final int LONGEST_STREAM = 100_000_000;

    static final class Exceeded extends IOException {
        private static final long serialVersionUID = 1;
        final int limit;

        Exceeded(int limit) {
            super("More than " + limit + " characters");
            this.limit = limit;
        }
    }

    private final Reader source;
    private final int most;
    private int inAll;
    private int inLine;

    Bounded(Reader source, int most) {
        this.source = source;
        this.most = most;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = source.read(buffer, offset, length);
        for (int i = offset; i < offset + count; i++) {
            inLine = buffer[i] == '\n' || buffer[i] == '\r' ? 0 : inLine + 1;
            if (inLine > LONGEST_LINE) {
                throw new Exceeded(LONGEST_LINE);
            }
            if (++inAll > most) {
                throw new Exceeded(most);
            }
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
