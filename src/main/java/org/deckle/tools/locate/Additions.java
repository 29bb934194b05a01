package org.deckle.tools.locate;

import java.util.Comparator;
import java.util.Optional;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Node;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Role;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.tree.Block;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.session.Session;

/** Places new blocks beside old ones. */
final class Additions {
    private final Session session;
    private final Snapshot snapshot;
    private final Arguments arguments;
    private final String markdown;
    private final String target;

    Additions(Session session, Arguments arguments, String markdown, String target) {
        this.session = session;
        this.snapshot = session.snapshot();
        this.arguments = arguments;
        this.markdown = markdown;
        this.target = target;
    }

    Target.Beside beside(Node node, boolean before) {
        return new Target.Beside(
                node,
                before,
                ParsedMarkdown.addition(
                        markdown,
                        snapshot,
                        before ? node.range().start() : node.range().end(),
                        session.ids()),
                target.matches("before|after") ? peer(node) : Optional.empty());
    }

    /** A heading or an item that comes after one of its own level goes after all that is under that one. */
    Target.Beside after(Node node) {
        Target.Beside next = beside(node, false);
        if (!(node instanceof Paragraph found)
                || arguments.given("search").isEmpty()
                || markdown.matches("(?s)\\R*+\\h.*")) {
            return next;
        }
        Role role = found.role();
        return next.draft().page().blocks().stream()
                .findFirst()
                .filter(block -> block instanceof Block.Text first
                        && (role.kind() == Kind.HEADING
                                ? first.kind() == Kind.HEADING && first.depth() <= role.level()
                                : role.kind().isListItem() && first.kind() == role.kind()))
                .map(unused -> Locator.edge(
                        role.kind() == Kind.BULLET
                                ? withSubItems(found)
                                : snapshot.outline().section(found),
                        false,
                        snapshot))
                .filter(last -> !last.equals(node))
                .map(last -> new Target.Beside(
                        last,
                        false,
                        next.draft(),
                        Optional.of(found).filter(it -> role.kind().isListItem())))
                .orElse(next);
    }

    /** A caption or a page break beside a cell's words is meant to stand beside their table. */
    Node outOfCell(Node node) {
        return markdown.matches("(?s)\\s*<(caption label=\"(?!Figure)|caption>|pagebreak|contents).*")
                ? snapshot.tables().stream()
                        .filter(it -> it.range().contains(node.range()))
                        .<Node>map(it -> it)
                        .max(Comparator.comparingInt(it -> it.range().length()))
                        .orElse(node)
                : node;
    }

    private Range withSubItems(Paragraph item) {
        Paragraph last = snapshot.paragraphs().stream()
                .skip(item.index() + 1L)
                .takeWhile(it -> it.flow() == item.flow()
                        && it.role().kind().isListItem()
                        && it.role().level() > item.role().level())
                .reduce(item, (earlier, later) -> later);
        return new Range(item.start(), last.range().end());
    }

    /** The item that new ones are to stand beside as equals. Markdown drops the indent of a first item, so it is read here. */
    private Optional<Paragraph> peer(Node node) {
        Optional<String> section = arguments
                .given("section")
                .filter(unused -> arguments.given("search").isEmpty());
        if (section.isPresent()) {
            return section.map(new Sections(session)::named)
                    .filter(it -> it.role().kind() == Kind.NUMBERED);
        }
        if (!(node instanceof Paragraph item)) {
            return Optional.empty();
        }
        if (!markdown.matches("(?s)\\R*+\\h.*")) {
            return Optional.of(item).filter(it -> it.role().kind() == Kind.NUMBERED);
        }
        return snapshot.paragraphs().stream()
                .skip(item.index())
                .limit(target.equals("after") ? 2 : 1)
                .filter(it -> it.role().kind().isListItem()
                        && it.role().level() > 0
                        && it.role().list().equals(item.role().list()))
                .findFirst();
    }
}
