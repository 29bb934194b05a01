package org.deckle.llm.http;

import java.io.IOException;
import java.net.Proxy;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import okhttp3.Call;
import okhttp3.Callback;
import okhttp3.Dispatcher;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ModelException;
import org.deckle.platform.Threads;

/** Sends a request that Stop can end at any moment, and hands over its response. */
final class Http {
    /** Of a server on another computer, which can vanish without closing its connections. */
    static final Duration LONGEST_SILENCE = Duration.ofMinutes(30);

    static final OkHttpClient CLIENT = new OkHttpClient.Builder()
            .dispatcher(daemonDispatcher())
            .proxy(Proxy.NO_PROXY)
            .followRedirects(false)
            .connectTimeout(Duration.ofSeconds(15))
            .writeTimeout(Duration.ofMinutes(2))
            .build();

    private Http() {}

    interface Receiver<T> {
        T read(Response response) throws IOException, ModelException;
    }

    static <T> T send(
            OkHttpClient client, Request request, Failures failures, Cancellation cancellation, Receiver<T> receiver)
            throws ModelException {
        Call call = client.newCall(request);
        CompletableFuture<Response> pending = new CompletableFuture<>();
        Runnable abort = () -> {
            pending.cancel(false);
            call.cancel();
        };
        try (Cancellation.Registration unused = cancellation.onCancel(abort);
                Response response = await(call, pending, failures)) {
            return receiver.read(response);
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
        Dispatcher dispatcher = new Dispatcher(Threads.cachedPool("Deckle HTTP"));
        dispatcher.setMaxRequestsPerHost(dispatcher.getMaxRequests());
        return dispatcher;
    }
}
