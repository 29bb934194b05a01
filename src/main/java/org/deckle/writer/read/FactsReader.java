package org.deckle.writer.read;

import com.sun.star.lang.XServiceInfo;
import com.sun.star.style.ParagraphAdjust;
import com.sun.star.text.WritingMode2;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.format.Formatting;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Role;
import org.deckle.proof.ParagraphFacts;
import org.deckle.writer.index.IndexNode;
import org.deckle.writer.index.OpenRanges;
import org.deckle.writer.index.Portion;
import org.deckle.writer.index.WriterParagraph;
import org.deckle.writer.uno.Comments;
import org.deckle.writer.uno.Identities;
import org.deckle.writer.uno.Portions;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;

/** Reads what the proof compares, for the paragraphs of one index. */
public final class FactsReader {
    private static final Values.Names LAYOUT =
            new Values.Names("ParaAdjust", "ParaLeftMargin", "ParaRightMargin", "ParaFirstLineIndent", "WritingMode");

    private final Index index;
    private final Identities identities;
    private final String author;

    /** Changes that Deckle has made under the author's name are its own, and all others are other people's. */
    public FactsReader(Index index, Identities identities, String author) {
        this.index = index;
        this.identities = identities;
        this.author = author;
    }

    public ParagraphFacts of(Paragraph paragraph) {
        IndexNode.Text node = index.offsets().node(paragraph.index());
        var found = new Found();
        for (WriterParagraph part : node.paragraphs()) {
            // What a wholly deleted paragraph holds will go when the deletion is accepted.
            boolean stays = !part.content().atoms().isEmpty()
                    || part.content().key() == node.lead().content().key();
            if (isBare(part)) {
                found.rejected.append(part.content().atoms());
                found.atoms += part.content().atomCount();
            } else {
                part.read(identities).portions().forEach(portion -> found.add(portion, stays));
            }
            found.rejected.append(isOwnInsertion(part.exit()) ? "" : "\n");
        }
        addFormatting(paragraph, found.spans);
        boolean drawn = node.lead().drawn();
        return new ParagraphFacts(
                drawn ? Optional.empty() : Optional.of(layout(node.lead())),
                found.anchors,
                found.objects,
                found.spans,
                drawn ? "" : found.rejected.toString());
    }

    /** Nothing but visible words, which the index has already. */
    private static boolean isBare(WriterParagraph part) {
        return !part.content().placement().conceals()
                && part.content().objects().isEmpty()
                && part.entry().changes().isEmpty();
    }

    private static ParagraphFacts.Layout layout(WriterParagraph part) {
        Values values = LAYOUT.of(part.paragraph());
        Role role = part.content().role();
        boolean mirrored = values.integer("WritingMode") == WritingMode2.RL_TB;
        FormatChange.Alignment alignment = switch (values.integer("ParaAdjust")) {
            case ParagraphAdjust.LEFT_value -> FormatChange.Alignment.LEFT;
            case ParagraphAdjust.RIGHT_value -> FormatChange.Alignment.RIGHT;
            case ParagraphAdjust.CENTER_value -> FormatChange.Alignment.CENTER;
            default -> FormatChange.Alignment.JUSTIFY;
        };
        return new ParagraphFacts.Layout(
                role.style(),
                role.kind(),
                role.level(),
                role.list(),
                alignment,
                mirrored,
                List.of(
                        values.integer("ParaLeftMargin"),
                        values.integer("ParaRightMargin"),
                        values.integer("ParaFirstLineIndent")));
    }

    private void addFormatting(Paragraph paragraph, List<ParagraphFacts.Span> spans) {
        int from = 0;
        for (Formatting.Run run : index.formats().of(index.offsets(), paragraph).runs()) {
            for (String mark :
                    ParagraphFacts.marksOf(run.format().emphasis(), run.format().link())) {
                spans.add(new ParagraphFacts.Span(mark, from, from + run.atoms(), ""));
            }
            from += run.atoms();
        }
    }

    private boolean isOwnInsertion(OpenRanges place) {
        return place.changes().stream()
                .anyMatch(change -> isOwn(change) && change.type().equals("Insert"));
    }

    private boolean isOwn(OpenRanges.OpenChange change) {
        return change.byDeckle() && change.author().equals(author);
    }

    private final class Found {
        private final List<String> anchors = new ArrayList<>();
        private final List<String> objects = new ArrayList<>();
        private final List<ParagraphFacts.Span> spans = new ArrayList<>();
        private final StringBuilder rejected = new StringBuilder();
        private int atoms;

        void add(Portion portion, boolean stays) {
            Object subject = portion.subject();
            InlineObject object = portion.item();
            String unseen = unseenText(portion);
            if (object != null) {
                boolean endnote = object.type() == InlineObject.Type.NOTE
                        && subject != null
                        && supports(subject, "com.sun.star.text.Endnote");
                objects.add(endnote ? ParagraphFacts.ENDNOTE : ParagraphFacts.nameOf(object.type()));
            } else if (stays && portion.type() == Portion.Type.BOOKMARK) {
                anchors.add(ParagraphFacts.bookmark(String.valueOf(subject)));
            } else if (stays
                    && subject != null
                    && !(subject instanceof String)
                    && supports(subject, Comments.ANNOTATION)) {
                anchors.add(ParagraphFacts.comment(Uno.string(subject, "Content")));
            }
            if (!isOwnInsertion(portion.context())) {
                rejected.append(portion.type() == Portion.Type.TEXT ? portion.atoms() : unseen);
            }
            for (OpenRanges.OpenChange change : portion.context().changes()) {
                if (!isOwn(change) && (portion.atomCount() > 0 || !unseen.isEmpty())) {
                    spans.add(new ParagraphFacts.Span(
                            ParagraphFacts.change(change.type(), change.author()),
                            atoms,
                            atoms + portion.atomCount(),
                            unseen));
                }
            }
            atoms += portion.atomCount();
        }
    }

    /** Words that are hidden or tracked as deleted. */
    private static String unseenText(Portion portion) {
        if (portion.type() != Portion.Type.UNSEEN
                || portion.subject() != null
                || !portion.context().fields().isEmpty()) {
            return "";
        }
        String text = portion.first().getString();
        return !text.isEmpty()
                        && Uno.has(portion.first(), "TextPortionType")
                        && Portions.type(portion.first()).matches("Text|LineBreak")
                ? text
                : "";
    }

    private static boolean supports(Object subject, String service) {
        return Uno.maybe(XServiceInfo.class, subject)
                .filter(it -> it.supportsService(service))
                .isPresent();
    }
}
