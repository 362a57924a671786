package dev.tinsel.runner.play.web;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tinsel.runner.core.input.InputException;
import dev.tinsel.runner.core.input.InputLimit;
import dev.tinsel.runner.support.workspace.Install;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Serves the page and its API on the loopback address. It refuses requests that another site's page makes. */
public final class PlayServer implements AutoCloseable {
    /** A view that hangs keeps one until its time is up. */
    private static final int THREADS = 16;

    private static final Pattern FILE = Pattern.compile("/([a-z-]+\\.(html|css|js|svg))");
    private static final Map<String, String> CONTENT_TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

    private final HttpServer server;
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    private final Api api;
    private final Set<String> allowedHosts;

    /** Starts serving; port 0 is any free one. */
    public PlayServer(Api api, int port) throws IOException {
        // Without this, each reply to a key press waits 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.setProperty("sun.net.httpserver.maxReqTime", "60");
        this.api = api;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        int bound = server.getAddress().getPort();
        allowedHosts = Set.of("127.0.0.1:" + bound, "localhost:" + bound);
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
    }

    public String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Response response = respond(exchange);
            exchange.getResponseHeaders().set("Content-Type", response.contentType());
            exchange.getResponseHeaders().set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'");
            exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
            exchange.getResponseHeaders().set("Cache-Control", "no-store");
            boolean head = exchange.getRequestMethod().equals("HEAD");
            exchange.sendResponseHeaders(response.status(), head ? -1 : response.body().length);
            if (!head) {
                exchange.getResponseBody().write(response.body());
                // Without this, newer JDKs hold the reply back until the client has sent all of a refused body.
                exchange.getResponseBody().flush();
            }
        }
    }

    private Response respond(HttpExchange exchange) throws IOException {
        String path = String.valueOf(exchange.getRequestURI().getPath());
        String origin = exchange.getRequestHeaders().getFirst("Origin");
        String host =
                String.valueOf(exchange.getRequestHeaders().getFirst("Host")).toLowerCase(Locale.ROOT);
        if (!allowedHosts.contains(host.contains(":") ? host : host + ":80")
                || (origin != null && !origin.equals("http://" + host))) {
            return Response.error(403, "This server answers only its own page, at " + address());
        }
        String length = exchange.getRequestHeaders().getFirst("Content-Length");
        byte[] body;
        try {
            if (length != null && Long.parseLong(length) > InputLimit.BYTES) {
                throw InputLimit.tooLarge();
            }
            body = InputLimit.read(exchange.getRequestBody());
        } catch (InputException e) {
            return Response.error(413, e.text());
        }
        Matcher file = FILE.matcher(path.equals("/") ? "/index.html" : path);
        if (file.matches()
                && exchange.getRequestMethod().matches("GET|HEAD")
                && PlayServer.class.getResource(file.group(1)) != null) {
            return new Response(
                    200,
                    CONTENT_TYPES.get(file.group(2)) + "; charset=utf-8",
                    Install.resource(PlayServer.class, file.group(1)));
        }
        return api.serve(
                exchange.getRequestMethod(),
                path,
                new ApiRequest(String.valueOf(exchange.getRequestURI().getRawQuery()), body));
    }
}
