package dev.tinsel.runner.site;

import dev.tinsel.runner.core.input.InputLimit;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Environment;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Carries one request to the site's address, through the proxy if there is one, and brings the whole reply back. */
final class Connection {
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    /** Whatever the site sent. */
    record Response(int status, byte[] body) {}

    private final String base;
    private final Optional<HttpsProxy> proxy;
    private final HttpClient.Builder clients;

    /** Made ahead, since the first one takes long. */
    private HttpClient nextClient;

    Connection(Environment environment) {
        base = baseOf(environment);
        try {
            URI address = URI.create(base);
            proxy = HttpsProxy.of(address, environment);
            // Refuses any other scheme, and an address without a host.
            HttpRequest.newBuilder(address);
        } catch (IllegalArgumentException e) {
            throw new UserError("TINSEL_SITE must be an http or https address, not " + base + ".");
        }
        clients = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NEVER)
                .connectTimeout(CONNECT_TIMEOUT);
        proxy.ifPresent(through -> clients.proxy(ProxySelector.of(through.address())));
        nextClient = clients.build();
    }

    /** Returns the site's address, without a slash at its end. */
    static String baseOf(Environment environment) {
        return environment.get("TINSEL_SITE").orElse("https://adventofcode.com").replaceFirst("/+$", "");
    }

    /** Posts the form if there is one. The exception's message says what went wrong, in plain words. */
    Response exchange(String path, Account account, @Nullable String form) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(base + path))
                .header("Cookie", account.cookie())
                .header("User-Agent", account.userAgent());
        proxy.ifPresent(through -> through.authorise(request));
        if (form != null) {
            request.header("Content-Type", "application/x-www-form-urlencoded")
                    .POST(HttpRequest.BodyPublishers.ofString(form));
        }
        String route = proxy.map(through -> " through the proxy " + through).orElse("");
        CompletableFuture<Response> response = unusedClient()
                .sendAsync(request.build(), HttpResponse.BodyHandlers.ofInputStream())
                .thenApplyAsync(Connection::drain);
        try {
            // The client's own time-out ends with the headers, so the deadline is kept here, over the body too.
            return response.get(TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            String reason = e.getCause() == null ? null : e.getCause().getMessage();
            throw new IOException((reason == null ? "the site cannot be reached" : reason) + route, e);
        } catch (TimeoutException e) {
            throw new IOException("it timed out after " + TIMEOUT.toSeconds() + " s" + route, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted while waiting for the site");
        }
    }

    /** A client keeps its connections for up to 20 minutes, and an answer sent down one that was dropped would be lost. */
    private synchronized HttpClient unusedClient() {
        HttpClient client = nextClient;
        nextClient = clients.build();
        return client;
    }

    private static Response drain(HttpResponse<InputStream> response) {
        try (InputStream body = response.body()) {
            return new Response(response.statusCode(), body == null ? new byte[0] : InputLimit.read(body));
        } catch (IOException e) {
            throw new UncheckedIOException("the reply broke off", e);
        }
    }
}
