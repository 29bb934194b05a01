package org.deckle.commands.sources;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** A camera stores a photo as its sensor lay, and only notes how to turn it. Writer's API ignores that note. */
final class Photos {
    private static final int LONGEST_HEAD = 100_000;
    private static final int ENTRY = 12;
    private static final int ORIENTATION = 0x0112;

    private Photos() {}

    static byte[] upright(byte[] jpeg) throws IOException {
        int turns = switch (orientation(jpeg)) {
            case 6 -> 1;
            case 3 -> 2;
            case 8 -> 3;
            default -> 0;
        };
        if (turns == 0) {
            return jpeg;
        }
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(jpeg));
        for (int i = 0; i < turns; i++) {
            image = turnedRight(image);
        }
        var turned = new ByteArrayOutputStream();
        ImageIO.write(image, "jpeg", turned);
        return turned.toByteArray();
    }

    /** Exif is a TIFF header and a table of entries, near the start of the file. Without that, a photo is upright. */
    private static int orientation(byte[] jpeg) {
        String head = new String(jpeg, 0, Math.min(jpeg.length, LONGEST_HEAD), StandardCharsets.ISO_8859_1);
        int tiff = head.indexOf("Exif\0\0") + 6;
        if (tiff < 6 || tiff + 8 > head.length()) {
            return 1;
        }
        ByteBuffer exif = ByteBuffer.wrap(jpeg, tiff, head.length() - tiff)
                .slice()
                .order(head.startsWith("II", tiff) ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int table = exif.getInt(4);
        int count = table < 0 || table > exif.limit() - 2 ? 0 : exif.getChar(table);
        return IntStream.range(0, count)
                .map(i -> table + 2 + ENTRY * i)
                .filter(at -> at + ENTRY <= exif.limit() && exif.getChar(at) == ORIENTATION)
                .map(at -> exif.getChar(at + 8))
                .findFirst()
                .orElse(1);
    }

    private static BufferedImage turnedRight(BufferedImage image) {
        int width = image.getWidth();
        var turned = new BufferedImage(/* width= */ image.getHeight(), /* height= */ width, BufferedImage.TYPE_INT_RGB);
        for (int row = 0; row < image.getHeight(); row++) {
            turned.setRGB(
                    image.getHeight() - 1 - row, 0, 1, width, image.getRGB(0, row, width, 1, null, 0, width), 0, 1);
        }
        return turned;
    }
}
