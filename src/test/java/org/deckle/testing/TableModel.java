package org.deckle.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * A model of about 1 MB that is only a table from each token to the next. After a user's message it calls {@code
 * find_text} for "Summary", and after a tool's result it says "Done.". It exercises a real server's templating, call
 * parsing and streaming, and shows nothing about language.
 */
public final class TableModel {
    private static final int NORMAL = 1;
    private static final int UNKNOWN = 2;
    private static final int CONTROL = 3;
    private static final int USER_DEFINED = 4;
    private static final int BYTE = 6;

    private static final String SPACE = "▁";
    private static final String END = "<|im_end|>";
    private static final String AFTER_TOOL = "<|after_tool|>";
    /** The brace is its own token: llama-server aborts if one token both triggers its grammar and breaks it. */
    private static final List<String> CALL = List.of(
            "<tool_call>",
            "\n{",
            "\"name\": \"find_text\", ",
            "\"arguments\": {\"search\": \"Su",
            "mmary\"}}\n",
            "</tool_call>");

    private static final List<String> REPLY = List.of("Don", "e.");

    /** The table sees only the last token, so the prompt ends in one that tells who spoke last. */
    private static final String TEMPLATE = """
            {%- for tool in tools or [] %}{{ '<|im_start|>system\\n' + (tool | tojson) + '<|im_end|>\\n' }}{% endfor %}
            {%- for message in messages %}
              {{- '<|im_start|>' + message.role + '\\n' + (message.content or '') }}
              {%- for call in message.tool_calls or [] %}
                {{- '<tool_call>\\n{"name": "' + call.function.name + '", "arguments": ' }}
                {{- call.function.arguments if call.function.arguments is string else call.function.arguments | tojson }}
                {{- '}\\n</tool_call>' }}
              {%- endfor %}
              {{- '<|im_end|>\\n' }}
            {%- endfor %}
            {%- if add_generation_prompt %}
              {{- '<|im_start|>assistant\\n' + ('<|after_tool|>' if messages[-1].role == 'tool' else '') }}
            {%- endif %}""";

    private static final int WIDTH = 320;
    private static final int HEAD = 32;

    private final List<String> tokens = new ArrayList<>();
    private final List<Integer> kinds = new ArrayList<>();

    private TableModel() {
        add("<unk>", UNKNOWN);
        List.of("<s>", END, "<|im_start|>", AFTER_TOOL).forEach(token -> add(token, CONTROL));
        for (int value = 0; value < 256; value++) {
            add("<0x%02X>".formatted(value), BYTE);
        }
        add(" ", NORMAL);
        CALL.forEach(piece -> add(piece, piece.startsWith("<") ? USER_DEFINED : NORMAL));
        REPLY.forEach(piece -> add(piece, NORMAL));
    }

    public static void write(Path file) throws IOException {
        TableModel model = new TableModel();
        GgufFile gguf = new GgufFile();
        model.describe(gguf);
        model.weigh(gguf);
        gguf.writeTo(file);
    }

    private void describe(GgufFile gguf) {
        gguf.set("general.architecture", "llama")
                .set("llama.context_length", 32768)
                .set("llama.embedding_length", WIDTH)
                .set("llama.block_count", 1)
                .set("llama.feed_forward_length", HEAD)
                .set("llama.attention.head_count", 1)
                .set("llama.attention.key_length", HEAD)
                .set("llama.attention.value_length", HEAD)
                .set("llama.attention.layer_norm_rms_epsilon", 1e-5f)
                .set("llama.rope.dimension_count", HEAD)
                .set("tokenizer.ggml.model", "llama")
                .set("tokenizer.ggml.tokens", tokens)
                .set("tokenizer.ggml.token_type", kinds)
                .set("tokenizer.ggml.scores", Collections.nCopies(tokens.size(), 0f))
                .set("tokenizer.ggml.bos_token_id", id("<s>"))
                .set("tokenizer.ggml.eos_token_id", id(END))
                .set("tokenizer.ggml.add_bos_token", false)
                .set("tokenizer.ggml.add_space_prefix", false)
                .set("tokenizer.chat_template", TEMPLATE);
    }

    /** Each token is one axis, the single layer adds nothing, and the output matrix is the table. */
    private void weigh(GgufFile gguf) {
        int[] next = new int[tokens.size()];
        Arrays.fill(next, id(END));
        chain(next, "<0x0A>", CALL);
        chain(next, AFTER_TOOL, REPLY);
        float[][] embedding = new float[tokens.size()][WIDTH];
        float[][] table = new float[tokens.size()][WIDTH];
        for (int token = 0; token < next.length; token++) {
            embedding[token][token] = 1;
            // So far above the rest that no sampling setting picks another.
            table[next[token]][token] = 10;
        }
        float[] ones = new float[WIDTH];
        Arrays.fill(ones, 1);
        gguf.tensor("token_embd", embedding).tensor("output", table);
        List.of("output_norm", "blk.0.attn_norm", "blk.0.ffn_norm").forEach(name -> gguf.tensor(name, ones));
        List.of("attn_q", "attn_k", "attn_v", "ffn_gate", "ffn_up")
                .forEach(name -> gguf.tensor("blk.0." + name, new float[HEAD][WIDTH]));
        List.of("attn_output", "ffn_down").forEach(name -> gguf.tensor("blk.0." + name, new float[WIDTH][HEAD]));
    }

    private void chain(int[] next, String cue, List<String> pieces) {
        int previous = id(cue);
        for (String piece : pieces) {
            next[previous] = id(piece);
            previous = id(piece);
        }
    }

    private void add(String token, int kind) {
        tokens.add(token.replace(" ", SPACE));
        kinds.add(kind);
    }

    private int id(String token) {
        return tokens.indexOf(token.replace(" ", SPACE));
    }
}
