package org.deckle.llm;

import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import okhttp3.Call;
import okhttp3.Callback;
import okhttp3.Dispatcher;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;

/** Sends a request that Stop can end at any moment, and hands its body to a reader. */
final class Http {
    /** A model on a slow computer says nothing while it loads and reads the prompt. */
    static final Duration LONGEST_SILENCE = Duration.ofMinutes(15);

    private static final int ERROR_BODY_BYTES = 64 * 1024;
    private static final OkHttpClient CLIENT = new OkHttpClient.Builder()
            .dispatcher(daemonDispatcher())
            .connectTimeout(Duration.ofSeconds(15))
            .readTimeout(LONGEST_SILENCE)
            .writeTimeout(Duration.ofMinutes(2))
            .build();

    private Http() {}

    interface BodyReader<T> {
        T read(BufferedReader body) throws IOException, ModelException;
    }

    static <T> T stream(Request request, Failures failures, Cancellation cancellation, BodyReader<T> reader)
            throws ModelException {
        Call call = CLIENT.newCall(request);
        CompletableFuture<Response> pending = new CompletableFuture<>();
        Runnable abort = () -> {
            pending.cancel(false);
            call.cancel();
        };
        try (Cancellation.Registration unused = cancellation.onCancel(abort);
                Response response = await(call, pending, failures)) {
            if (!response.isSuccessful()) {
                throw failures.refused(
                        request, response, response.peekBody(ERROR_BODY_BYTES).string());
            }
            return reader.read(new BufferedReader(response.body().charStream()));
        } catch (IOException e) {
            throw cancellation.isCancelled() ? ModelException.stopped() : failures.dropped(e);
        }
    }

    /** Connects on another thread, because a host name lookup cannot be cancelled. */
    private static Response await(Call call, CompletableFuture<Response> pending, Failures failures)
            throws ModelException {
        call.enqueue(new Callback() {
            @Override
            public void onResponse(Call answered, Response response) {
                if (!pending.complete(response)) {
                    response.close();
                }
            }

            @Override
            public void onFailure(Call failed, IOException e) {
                pending.completeExceptionally(e);
            }
        });
        try {
            return pending.get();
        } catch (ExecutionException e) {
            throw failures.unanswered(e.getCause() instanceof IOException cause ? cause : new IOException(e));
        } catch (CancellationException e) {
            throw ModelException.stopped();
        } catch (InterruptedException e) {
            call.cancel();
            Thread.currentThread().interrupt();
            throw ModelException.stopped();
        }
    }

    /** OkHttp's own threads would keep the office from exiting for a minute. */
    private static Dispatcher daemonDispatcher() {
        Dispatcher dispatcher = new Dispatcher(Executors.newCachedThreadPool(work -> {
            Thread thread = new Thread(work, "Deckle HTTP");
            thread.setDaemon(true);
            return thread;
        }));
        dispatcher.setMaxRequestsPerHost(dispatcher.getMaxRequests());
        return dispatcher;
    }
}
