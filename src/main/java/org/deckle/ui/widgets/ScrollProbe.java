package org.deckle.ui.widgets;

import com.sun.star.awt.InvalidateStyle;
import com.sun.star.awt.Rectangle;
import com.sun.star.awt.Size;
import com.sun.star.awt.XBitmap;
import com.sun.star.awt.XDevice;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.IntStream;
import org.deckle.writer.uno.Uno;

/**
 * The last lines that a text control shows, as pixels. The control reports no scrolling, and in LibreOffice 25.2 on GTK
 * has no scroll bar that can be read, so comparing these is the only way to know whether it is still at its end.
 */
public record ScrollProbe(List<Integer> rows) {

    private static final int BORDER = 4;

    /**
     * Samples the lower left of a control. Blank rows are left out, since the end can stand a little higher or lower.
     *
     * @param line the height of a line, in pixels
     */
    public static ScrollProbe of(Control box, Control container, int line) {
        Rectangle bounds = box.bounds();
        int height = Math.max(1, Math.min(14 * line, bounds.Height - 2 * BORDER));
        box.control().getPeer().invalidate((short) (InvalidateStyle.CHILDREN | InvalidateStyle.UPDATE));
        // The control's own device does not count in pixels.
        XDevice screen = Uno.as(XDevice.class, container.control().getPeer());
        return of(
                screen.createBitmap(bounds.X + BORDER, bounds.Y + bounds.Height - BORDER - height, 6 * line, height),
                5 * line);
    }

    /** A window that is off the screen gives an empty bitmap. */
    private static ScrollProbe of(XBitmap picture, int mostRows) {
        Size size = picture.getSize();
        if (size.Width == 0 || size.Height == 0) {
            return new ScrollProbe(List.of());
        }
        // A BMP file: where its pixels start, and their size. The rows run from the bottom up.
        ByteBuffer bitmap = ByteBuffer.wrap(picture.getDIB()).order(ByteOrder.LITTLE_ENDIAN);
        int start = bitmap.getInt(10);
        int pixel = bitmap.getShort(28) / 8;
        int stride = (bitmap.limit() - start) / size.Height;
        int length = (size.Width - 1) * pixel;
        return new ScrollProbe(IntStream.range(0, size.Height)
                .map(row -> start + row * stride)
                .filter(row -> !bitmap.slice(row, length).equals(bitmap.slice(row + pixel, length)))
                .limit(mostRows)
                .mapToObj(row -> bitmap.slice(row, length).hashCode())
                .toList());
    }

    /** Whether it shows another's end. Scrolling to the end by hand leaves the last line a little cut off. */
    public boolean endsLike(ScrollProbe end) {
        return IntStream.rangeClosed(0, end.rows.size() / 8)
                .anyMatch(cut -> startAlike(rows, end.rows.subList(cut, end.rows.size())));
    }

    private static boolean startAlike(List<Integer> rows, List<Integer> others) {
        int common = Math.min(rows.size(), others.size());
        return rows.subList(0, common).equals(others.subList(0, common));
    }
}
