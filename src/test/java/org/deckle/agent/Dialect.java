package org.deckle.agent;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.ScriptedServer.Step;

/** How the server of each protocol says things. JSON is written with single quotes, and ` for a quote in a string. */
enum Dialect {
    OPENAI("/v1/chat/completions", "{'error':{'code':'context_length_exceeded','message':'Too much'}}"),
    OLLAMA("/api/chat", "{'error':'the input length exceeds the context length'}"),
    ANTHROPIC(
            "/v1/messages", "{'type':'error','error':{'type':'invalid_request_error','message':'prompt is too long'}}"),
    RESPONSES("/v1/responses", "{'error':{'message':'Your input exceeds the context window of this model'}}");

    final String path;
    private final String overflow;

    Dialect(String path, String overflow) {
        this.path = path;
        this.overflow = overflow;
    }

    Step text(String text) {
        return events(
                switch (this) {
                    case OPENAI -> "{'choices':[{'delta':{'content':'T'}}]}";
                    case OLLAMA -> "{'message':{'content':'T'},'done':false}";
                    case ANTHROPIC ->
                        "{'type':'ping'}|{'type':'content_block_start','index':1,'content_block':{'type':'text','text':''}}"
                                + "|{'type':'content_block_delta','index':1,'delta':{'type':'text_delta','text':'T'}}|{'type':'content_block_stop','index':1}";
                    case RESPONSES ->
                        "{'type':'response.output_text.delta','delta':'T'}"
                                + "|{'type':'response.output_item.done','item':{'type':'message','id':'msg_1','content':[{'type':'output_text','text':'T'}]}}";
                },
                "'T'",
                "'" + text + "'");
    }

    /** It shows "hmm", and wants "SEAL" back. */
    Step reasoning() {
        return events(
                switch (this) {
                    case OPENAI -> "{'choices':[{'delta':{'reasoning_content':'hmm SEAL'}}]}";
                    case OLLAMA -> "{'message':{'thinking':'hmm SEAL'},'done':false}";
                    case ANTHROPIC ->
                        "{'type':'content_block_start','index':0,'content_block':{'type':'thinking','thinking':''}}"
                                + "|{'type':'content_block_delta','index':0,'delta':{'type':'thinking_delta','thinking':'hmm'}}"
                                + "|{'type':'content_block_delta','index':0,'delta':{'type':'signature_delta','signature':'SEAL'}}";
                    case RESPONSES ->
                        "{'type':'response.reasoning_summary_text.delta','delta':'hmm'}"
                                + "|{'type':'response.output_item.done','item':{'type':'reasoning','id':'rs_1','summary':[],'encrypted_content':'SEAL'}}";
                });
    }

    /** A call to find_text, whose id and search end in a number from 2. */
    Step call(int number) {
        return events(
                switch (this) {
                    case OPENAI ->
                        "{'choices':[{'delta':{'tool_calls':[{'index':#,'id':'c#','function':{'name':'find_text','arguments':'{`search`'}}]}}]}"
                                + "|{'choices':[{'delta':{'tool_calls':[{'index':#,'function':{'arguments':':`w#`}'}}]}}]}";
                    case OLLAMA ->
                        "{'message':{'tool_calls':[{'id':'c#','function':{'index':0,'name':'find_text','arguments':{'search':'w#'}}}]},'done':false}";
                    case ANTHROPIC ->
                        "{'type':'content_block_start','index':#,'content_block':{'type':'tool_use','id':'c#','name':'find_text','input':{}}}"
                                + "|{'type':'content_block_delta','index':#,'delta':{'type':'input_json_delta','partial_json':'{`search`'}}"
                                + "|{'type':'content_block_delta','index':#,'delta':{'type':'input_json_delta','partial_json':':`w#`}'}}";
                    case RESPONSES ->
                        "{'type':'response.function_call_arguments.delta','delta':'{`search`'}"
                                + "|{'type':'response.output_item.done','item':{'type':'function_call','id':'fc#','call_id':'c#','name':'find_text','arguments':'{`search`:`w#`}'}}";
                },
                "#",
                "" + number);
    }

    /** How a request gives the result of that call. */
    String result(int number) {
        return json(switch (this) {
                    case OPENAI -> "{'role':'tool','tool_call_id':'c#','content':R}";
                    case OLLAMA -> "{'role':'tool','tool_call_id':'c#','content':R,'tool_name':'find_text'}";
                    case ANTHROPIC -> "{'type':'tool_result','tool_use_id':'c#','content':R,'is_error':false}";
                    case RESPONSES -> "{'type':'function_call_output','call_id':'c#','output':R}";
                })
                .replace("#", "" + number)
                .replace("R", json("'{`status`:`ok`}'"));
    }

    Step end(boolean cutOff) {
        return events(
                switch (this) {
                    case OPENAI ->
                        "{'choices':[{'delta':{},'finish_reason':'" + (cutOff ? "length" : "stop") + "'}]}|[DONE]";
                    case OLLAMA ->
                        "{'message':{'content':''},'done':true,'done_reason':'" + (cutOff ? "length" : "stop") + "'}";
                    case ANTHROPIC ->
                        "{'type':'message_delta','delta':{'stop_reason':'" + (cutOff ? "max_tokens" : "end_turn")
                                + "'}}|{'type':'message_stop'}";
                    case RESPONSES ->
                        "{'type':'response." + (cutOff ? "incomplete" : "completed") + "','response':{'error':null}}";
                });
    }

    Step say(String text) {
        return text(text).then(end(false));
    }

    /** "Hello", not streamed. */
    Step whole() {
        return ScriptedServer.status(
                200,
                json(
                        switch (this) {
                            case OPENAI -> "{'choices':[{'message':{'content':'Hello'},'finish_reason':'stop'}]}";
                            case OLLAMA -> "{'message':{'content':'Hello'},\n'done':true}";
                            case ANTHROPIC -> "{'content':[{'type':'text','text':'Hello'}],'stop_reason':'end_turn'}";
                            case RESPONSES ->
                                "{'status':'completed','output':[{'type':'message','content':[{'type':'output_text','text':'Hello'}]}]}";
                        }));
    }

    Step error() {
        return events(
                switch (this) {
                    case OPENAI -> "{'error':{'message':'Out of memory'}}";
                    case OLLAMA -> "{'error':'Out of memory'}";
                    case ANTHROPIC -> "{'type':'error','error':{'type':'overloaded_error','message':'Out of memory'}}";
                    case RESPONSES ->
                        "{'type':'response.failed','response':{'error':{'code':'server_error','message':'Out of memory'}}}";
                });
    }

    Step overflow() {
        return ScriptedServer.status(400, json(overflow));
    }

    private Step events(String events, String placeholder, String value) {
        return events(events.replace(placeholder, value));
    }

    private Step events(String events) {
        return ScriptedServer.raw(Stream.of(json(events).split("\\|", -1))
                .map(event -> this == OLLAMA ? event + "\n" : "data: " + event + "\n\n")
                .collect(Collectors.joining()));
    }

    private static String json(String shorthand) {
        return shorthand.replace('\'', '"').replace("`", "\\\"");
    }
}
