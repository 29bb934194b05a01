package org.deckle.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.star.accessibility.AccessibleRole;
import com.sun.star.accessibility.XAccessible;
import com.sun.star.accessibility.XAccessibleComponent;
import com.sun.star.accessibility.XAccessibleContext;
import com.sun.star.accessibility.XAccessibleText;
import com.sun.star.accessibility.XAccessibleValue;
import com.sun.star.awt.Point;
import com.sun.star.awt.Size;
import com.sun.star.awt.XExtendedToolkit;
import com.sun.star.awt.XTextComponent;
import com.sun.star.awt.XTopWindow;
import com.sun.star.awt.XVclWindowPeer;
import com.sun.star.awt.XWindow2;
import com.sun.star.frame.XController2;
import com.sun.star.lang.DisposedException;
import com.sun.star.uno.UnoRuntime;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.deckle.office.MainThread;
import org.deckle.ui.widgets.Accessibility;
import org.deckle.writer.uno.Uno;

/** Works Writer with a real keyboard and mouse, and finds controls as a screen reader would. */
public final class User {
    private static final String TRANSCRIPT = "Conversation";
    private static final int LINK_COLOUR = 0x1A5FA8;
    private static final int SHORTEST_LINK = 16;
    private static final String INPUT = "Message";
    private static final List<Short> NOT_SEARCHED = List.of(
            AccessibleRole.MENU_BAR, AccessibleRole.TOOL_BAR, AccessibleRole.STATUS_BAR, AccessibleRole.DOCUMENT_TEXT);

    private final Office office;
    private final Screen screen;
    private final Accessibles tree;

    public User(Office office) {
        this.office = office;

        this.screen = office.screen();
        this.tree = new Accessibles(office);
    }

    /** The deadline is for a busy machine; no test measures speed. */
    public static ConditionFactory eventually() {
        return Awaitility.await()
                .atMost(Duration.ofSeconds(30))
                .pollInterval(Duration.ofMillis(50))
                .pollDelay(Duration.ZERO)
                .pollInSameThread()
                .ignoreException(DisposedException.class);
    }

    /** Brings the document's window to the front, with the keyboard in the text. */
    public OpenDocument turnTo(OpenDocument document) {
        var frame = document.model().getCurrentController().getFrame();
        XTopWindow window = Uno.as(XTopWindow.class, frame.getContainerWindow());
        eventually().until(() -> {
            window.toFront();
            frame.getComponentWindow().setFocus();
            return UnoRuntime.areSame(toolkit().getActiveTopWindow(), window);
        });
        return document;
    }

    /** Presses the shortcut, and waits until the input has the keyboard. */
    public void openChat() {
        screen.press("alt+shift+k");
        awaitInputFocus();
    }

    public void awaitInputFocus() {
        eventually().alias("the input has the keyboard").until(() -> tree.fieldHasFocus(panelPart(INPUT)));
    }

    public void hideSidebar(OpenDocument document) {
        screen.press("ctrl+F5");
        eventually()
                .until(() -> !Uno.as(XController2.class, document.model().getCurrentController())
                        .getSidebar()
                        .isVisible());
    }

    public void send(String message) {
        screen.type(message);
        screen.press("Return");
    }

    /** Sends a message, and waits for the end of its answer. */
    public void converse(String message, String answer) {
        send(message);
        awaitTranscript(answer);
        awaitIdle();
    }

    /** Waits until a menu has dropped from a button. */
    public void awaitMenu() {
        awaitMenuItem("Settings…");
    }

    public void awaitMenuItem(String name) {
        eventually().until(() -> {
            XExtendedToolkit toolkit = toolkit();
            for (int i = 0; i < toolkit.getTopWindowCount(); i++) {
                XAccessible window = Accessibility.of(toolkit.getTopWindow(i)).orElse(null);
                if (window != null
                        && Stream.of(AccessibleRole.MENU_ITEM, AccessibleRole.RADIO_MENU_ITEM)
                                .anyMatch(role -> find(window, role, name).isPresent())) {
                    return true;
                }
            }
            return false;
        });
    }

    public void click(String button) {
        click(await(AccessibleRole.PUSH_BUTTON, button));
    }

    /** Chooses an entry of Tools > Deckle by its access key. */
    public void chooseFromMenu(String accessKey) {
        screen.press("alt+t", "k", accessKey);
    }

    public void awaitDialog(String title) {
        await(AccessibleRole.DIALOG, title);
    }

    /** Waits until a message box has the text, and returns all that it says. */
    public String awaitAlert(String text) {
        return eventually()
                .until(
                        () -> activeWindow()
                                .filter(window ->
                                        window.getAccessibleContext().getAccessibleRole() == AccessibleRole.ALERT)
                                .map(this::words)
                                .orElse(""),
                        said -> said.contains(text));
    }

    private String words(XAccessible node) {
        XTextComponent field = UnoRuntime.queryInterface(XTextComponent.class, node);
        return field != null
                ? field.getText()
                : tree.children(node).stream().map(this::words).collect(Collectors.joining());
    }

    public void awaitLabel(String text) {
        await(AccessibleRole.LABEL, text);
    }

    public void awaitText(String text) {
        eventually()
                .alias("the active window shows " + text)
                .until(() ->
                        activeWindow().filter(window -> holds(window, text)).isPresent());
    }

    private boolean holds(XAccessible node, String text) {
        XTextComponent field = UnoRuntime.queryInterface(XTextComponent.class, node);
        return (field != null && field.getText().equals(text))
                || tree.children(node).stream().anyMatch(child -> holds(child, text));
    }

    public void tick(String checkBox) {
        focuser(await(AccessibleRole.CHECK_BOX, checkBox)).run();
        screen.press("space");
    }

    public String typed() {
        assumeTextIsReadable();
        XAccessible input = panelPart(INPUT);
        return Uno.maybe(XTextComponent.class, input)
                .map(XTextComponent::getText)
                .orElseGet(() -> tree.children(input).stream()
                        .flatMap(line -> Uno.maybe(XAccessibleText.class, line.getAccessibleContext()).stream())
                        .map(XAccessibleText::getText)
                        .collect(Collectors.joining("\n")));
    }

    /** Waits until the transcript has the text, and returns all of it. */
    public String awaitTranscript(String text) {
        assumeTextIsReadable();
        return eventually()
                .until(
                        () -> Uno.as(XVclWindowPeer.class, panelPart(TRANSCRIPT))
                                .getProperty("Text")
                                .toString()
                                .strip(),
                        transcript -> transcript.contains(text));
    }

    /** How far down the transcript is scrolled, from 0 to 1. */
    public double transcriptPosition() {
        XAccessible bar = tree.children(panelPart(TRANSCRIPT)).stream()
                .filter(part -> part.getAccessibleContext().getAccessibleRole() == AccessibleRole.SCROLL_BAR)
                .findFirst()
                .orElseThrow();
        XAccessibleValue thumb = Uno.as(XAccessibleValue.class, bar.getAccessibleContext());
        return ((Number) thumb.getCurrentValue()).doubleValue() / ((Number) thumb.getMaximumValue()).doubleValue();
    }

    public int transcriptHeight() {
        return Uno.as(XAccessibleComponent.class, panelPart(TRANSCRIPT).getAccessibleContext())
                .getSize()
                .Height;
    }

    /** The names of the panel's controls that can take the keyboard, in Tab order. */
    public List<String> panelControls() {
        return panelParts().stream()
                .map(XAccessible::getAccessibleContext)
                .filter(part -> part.getAccessibleRole() != AccessibleRole.LABEL)
                .map(XAccessibleContext::getAccessibleName)
                .toList();
    }

    /** What puts the keyboard on a control as a click would, but without pressing it. */
    public Runnable focuser(String control) {
        return focuser(panelPart(control));
    }

    private static Runnable focuser(XAccessible control) {
        return Uno.maybe(XWindow2.class, control)
                .<Runnable>map(window -> window::setFocus)
                .orElseGet(() -> Uno.as(XAccessibleComponent.class, control.getAccessibleContext())::grabFocus);
    }

    /** Clicks the line at the foot of the panel, which is no control. */
    public void clickPanelItself() {
        List<XAccessible> labels = panelParts().stream()
                .filter(part -> part.getAccessibleContext().getAccessibleRole() == AccessibleRole.LABEL)
                .toList();
        click(labels.get(labels.size() - 1));
    }

    /** Drags the mouse across the first lines of the transcript. */
    public void dragOverTranscript() {
        XAccessibleComponent box =
                Uno.as(XAccessibleComponent.class, panelPart(TRANSCRIPT).getAccessibleContext());
        Point corner = box.getLocationOnScreen();
        Point centre = centre(panelPart(TRANSCRIPT));
        screen.xdotool(
                "mousemove",
                "" + (corner.X + 3),
                "" + (corner.Y + 6),
                "mousedown",
                "1",
                "mousemove",
                "" + centre.X,
                "" + centre.Y,
                "sleep",
                "0.2",
                "mouseup",
                "1");
    }

    /** Waits until the office has got to the keys that were pressed. */
    public void awaitEventsHandled() {
        new MainThread(office.context()).call(() -> true);
    }

    /** Clicks a link of the transcript, once it shows so many. They are told by their underlines, and count from 0. */
    public void clickLink(int index, int count) {
        XAccessibleComponent box =
                Uno.as(XAccessibleComponent.class, panelPart(TRANSCRIPT).getAccessibleContext());
        Point link = eventually()
                .alias("the transcript shows " + count + " links")
                .until(() -> underlines(box.getLocationOnScreen(), box.getSize()), all -> all.size() == count)
                .get(index);
        screen.click(link.X + 8, link.Y - 4);
    }

    public void rightClickTranscript() {
        Point centre = centre(panelPart(TRANSCRIPT));
        screen.xdotool("mousemove", "" + centre.X, "" + centre.Y, "click", "3");
    }

    private List<Point> underlines(Point corner, Size size) throws IOException {
        BufferedImage pixels = ImageIO.read(screen.screenshot("links").toFile());
        List<Point> starts = new ArrayList<>();
        for (int y = corner.Y; y < corner.Y + size.Height; y++) {
            int length = 0;
            for (int x = corner.X; x < corner.X + size.Width; x++) {
                length = (pixels.getRGB(x, y) & 0xFFFFFF) == LINK_COLOUR ? length + 1 : 0;
                if (length == SHORTEST_LINK) {
                    starts.add(new Point(x - length, y));
                }
            }
        }
        return starts;
    }

    public void clickTranscript() {
        click(panelPart(TRANSCRIPT));
    }

    public void clickInput() {
        click(panelPart(INPUT));
        awaitInputFocus();
    }

    /** Turns the wheel over the transcript, upwards if negative. */
    public void scrollTranscript(int notches) {
        Point centre = centre(panelPart(TRANSCRIPT));
        screen.xdotool(
                "mousemove",
                "" + centre.X,
                "" + centre.Y,
                "click",
                "--repeat",
                "" + Math.abs(notches),
                "--delay",
                "5",
                notches < 0 ? "4" : "5");
    }

    /** Waits until the panel shows that no reply or command is running. */
    public void awaitIdle() {
        awaitButton("Send");
    }

    public void awaitButton(String name) {
        await(AccessibleRole.PUSH_BUTTON, name);
    }

    public void awaitNoButton(String name) {
        eventually()
                .alias("a window is active, and shows no " + name)
                .until(() -> activeWindow()
                        .filter(window ->
                                find(window, AccessibleRole.PUSH_BUTTON, name).isEmpty())
                        .isPresent());
    }

    public void awaitFocusOn(String button) {
        eventually()
                .alias(button + " has the keyboard")
                .until(() -> tree.hasFocus(await(AccessibleRole.PUSH_BUTTON, button)));
    }

    private XAccessible panelPart(String name) {
        return eventually()
                .alias("the panel has " + name)
                .until(
                        () -> panelParts().stream()
                                .filter(part -> part.getAccessibleContext()
                                        .getAccessibleName()
                                        .equals(name))
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow();
    }

    private List<XAccessible> panelParts() {
        return tree.children(
                await(AccessibleRole.PUSH_BUTTON, "More").getAccessibleContext().getAccessibleParent());
    }

    private void click(XAccessible control) {
        Point centre = centre(control);
        screen.click(centre.X, centre.Y);
    }

    /**
     * Waits until a panel's control can be seen, since a new panel has its controls before it has its height. A window
     * is not asked for its size: a message box in full view can give it as one pixel.
     */
    private static Point centre(XAccessible control) {
        XAccessibleContext described = control.getAccessibleContext();
        XAccessibleComponent box = Uno.as(XAccessibleComponent.class, described);
        XAccessibleContext parent = described.getAccessibleParent().getAccessibleContext();
        if (parent.getAccessibleRole() == AccessibleRole.PANEL) {
            XAccessibleComponent panel = Uno.as(XAccessibleComponent.class, parent);
            eventually()
                    .alias("the control is in sight")
                    .until(() -> panel.containsPoint(centre(box.getLocation(), box.getSize())));
        }
        return centre(box.getLocationOnScreen(), box.getSize());
    }

    private static Point centre(Point corner, Size size) {
        return new Point(corner.X + size.Width / 2, corner.Y + size.Height / 2);
    }

    private XAccessible await(short role, String name) {
        return eventually()
                .alias("the active window shows " + name)
                .until(() -> activeWindow().flatMap(window -> find(window, role, name)), Optional::isPresent)
                .orElseThrow();
    }

    private Optional<XAccessible> find(XAccessible node, short role, String name) {
        XAccessibleContext described = node.getAccessibleContext();
        if (described == null) {
            // The window has just closed.
            return Optional.empty();
        }
        short ownRole = described.getAccessibleRole();
        if (ownRole == role && described.getAccessibleName().equals(name)) {
            return Optional.of(node);
        }
        return NOT_SEARCHED.contains(ownRole)
                ? Optional.empty()
                : tree.children(node).stream()
                        .flatMap(child -> find(child, role, name).stream())
                        .findFirst();
    }

    private Optional<XAccessible> activeWindow() {
        return Accessibility.of(toolkit().getActiveTopWindow());
    }

    private XExtendedToolkit toolkit() {
        return office.service("com.sun.star.awt.Toolkit", XExtendedToolkit.class);
    }

    private void assumeTextIsReadable() {
        assumeTrue(
                Uno.maybe(XVclWindowPeer.class, panelPart(INPUT)).isPresent(),
                "26.8 gives no other process the panel's text");
    }
}
