package org.deckle.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import okio.Buffer;

/** Writes version 3 of llama.cpp's model format: a header, typed settings, a tensor directory, then the numbers. */
final class GgufFile {
    private static final int ALIGNMENT = 32;
    private static final int UINT32 = 4;
    private static final int INT32 = 5;
    private static final int FLOAT32 = 6;
    private static final int BOOL = 7;
    private static final int STRING = 8;
    private static final int ARRAY = 9;
    private static final int TENSOR_OF_FLOAT32 = 0;

    private final Buffer settings = new Buffer();
    private final Buffer directory = new Buffer();
    private final Buffer numbers = new Buffer();
    private int settingCount;
    private int tensorCount;

    /** The value is an Integer, Float, Boolean or String, or a list of one of them. */
    GgufFile set(String key, Object value) {
        settingCount++;
        writeString(settings, key);
        if (value instanceof List<?> list) {
            settings.writeIntLe(ARRAY).writeIntLe(typeOf(list.get(0), INT32)).writeLongLe(list.size());
            list.forEach(this::writeValue);
        } else {
            settings.writeIntLe(typeOf(value, UINT32));
            writeValue(value);
        }
        return this;
    }

    /** A single row is written as a vector. */
    GgufFile tensor(String name, float[]... rows) {
        tensorCount++;
        writeString(directory, name + ".weight");
        directory.writeIntLe(rows.length == 1 ? 1 : 2).writeLongLe(rows[0].length);
        if (rows.length > 1) {
            directory.writeLongLe(rows.length);
        }
        directory.writeIntLe(TENSOR_OF_FLOAT32).writeLongLe(numbers.size());
        for (float[] row : rows) {
            for (float number : row) {
                numbers.writeIntLe(Float.floatToIntBits(number));
            }
        }
        align(numbers);
        return this;
    }

    void writeTo(Path path) throws IOException {
        Buffer file = new Buffer().writeUtf8("GGUF").writeIntLe(3);
        file.writeLongLe(tensorCount).writeLongLe(settingCount);
        file.writeAll(settings);
        file.writeAll(directory);
        align(file);
        file.writeAll(numbers);
        Files.write(path, file.readByteArray());
    }

    private static int typeOf(Object value, int integerType) {
        if (value instanceof Integer) {
            return integerType;
        }
        if (value instanceof Float) {
            return FLOAT32;
        }
        return value instanceof Boolean ? BOOL : STRING;
    }

    private void writeValue(Object value) {
        if (value instanceof Integer number) {
            settings.writeIntLe(number);
        } else if (value instanceof Float number) {
            settings.writeIntLe(Float.floatToIntBits(number));
        } else if (value instanceof Boolean flag) {
            settings.writeByte(flag ? 1 : 0);
        } else {
            writeString(settings, (String) value);
        }
    }

    private static void writeString(Buffer out, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        out.writeLongLe(bytes.length).write(bytes);
    }

    private static void align(Buffer out) {
        out.write(new byte[Math.floorMod(-out.size(), ALIGNMENT)]);
    }
}
