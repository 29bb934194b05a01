package org.deckle.commands.sources;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PhotosTest {
    @Test
    void aPhotoThatIsNotedAsTurnedComesUpright() throws IOException {
        var wide = new BufferedImage(32, 16, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 256).forEach(i -> wide.setRGB(i % 16, i / 16, 0xFFFFFF));
        var plain = new ByteArrayOutputStream();
        ImageIO.write(wide, "jpeg", plain);
        var noted = new ByteArrayOutputStream();
        // The start of a JPEG, and an Exif segment whose one entry is the orientation 6.
        noted.write(HexFormat.of()
                .parseHex("ffd8ffe10022457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100060000"
                        + "00000000"));
        noted.write(plain.toByteArray(), 2, plain.size() - 2);

        BufferedImage upright = ImageIO.read(new ByteArrayInputStream(Photos.upright(noted.toByteArray())));

        assertThat(List.of(upright.getWidth(), upright.getHeight())).containsExactly(16, 32);
        assertThat(upright.getRGB(8, 4) & 0xFF)
                .as("the left half is now on top")
                .isGreaterThan(200);
        assertThat(Photos.upright(plain.toByteArray())).isEqualTo(plain.toByteArray());
    }
}
