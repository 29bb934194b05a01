package org.deckle.writer.saved;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.Deserializers;
import com.fasterxml.jackson.databind.deser.std.StdScalarDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.sun.star.uno.Any;
import com.sun.star.uno.Type;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Teaches Jackson the values of Writer's properties. Its structs need no help. */
final class UnoValues extends SimpleModule {
    private static final long serialVersionUID = 1L;

    UnoValues() {
        super("uno");
        setMixInAnnotation(com.sun.star.uno.Enum.class, AsNumber.class);
        setMixInAnnotation(Any.class, Typed.class);
        setMixInAnnotation(Type.class, AsName.class);
    }

    @Override
    public void setupModule(SetupContext context) {
        super.setupModule(context);
        context.addDeserializers(new Deserializers.Base() {
            @Override
            public @Nullable JsonDeserializer<?> findBeanDeserializer(
                    JavaType type, DeserializationConfig config, BeanDescription description) {
                return type.isTypeOrSubTypeOf(com.sun.star.uno.Enum.class) ? new EnumReader(type) : null;
            }
        });
    }

    private interface AsNumber {
        @JsonValue
        int getValue();
    }

    @SuppressWarnings("unused") // Jackson reads only its annotations.
    private abstract static class Typed {
        @JsonCreator
        Typed(@JsonProperty("type") Type type, @JsonProperty("object") Object object) {}
    }

    @SuppressWarnings("unused")
    private abstract static class AsName {
        @JsonCreator
        AsName(String name) {}

        @JsonValue
        abstract String getTypeName();
    }

    private static final class EnumReader extends StdScalarDeserializer<Object> {
        private static final long serialVersionUID = 1L;

        EnumReader(JavaType type) {
            super(type);
        }

        @Override
        public Object deserialize(JsonParser json, DeserializationContext context) throws IOException {
            try {
                return handledType().getMethod("fromInt", int.class).invoke(null, json.getIntValue());
            } catch (ReflectiveOperationException notAnEnum) {
                throw new IOException(notAnEnum);
            }
        }
    }
}
