package dev.tinsel.runner.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ThreadLocalRandom;

/** A loopback server that behaves as the puzzle site is said to. Each part's right answer is 3, unless set. */
public final class StandInSite implements AutoCloseable {
    public static final String TOKEN = "53616c7465645f5f0123";
    public static final String INPUT = "7\r\n8\r\n9";

    public final List<String> requests = new CopyOnWriteArrayList<>();
    public final Set<String> agents = ConcurrentHashMap.newKeySet();
    public volatile String token = TOKEN;
    public volatile List<Long> answers = List.of(3L, 3L);
    public volatile List<String> articles = List.of("<code>1</code>", "");
    public volatile int partsSolved;
    /** Answers in place of the site, if set. */
    public volatile HttpHandler override;

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    /** Pages are cached by the site's address, and a port may be used again, so each site has a path of its own. */
    private final String root =
            "/" + Integer.toHexString(ThreadLocalRandom.current().nextInt());

    public StandInSite() throws IOException {
        server.createContext(root, exchange -> {
            try (exchange) {
                String form = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
                requests.add((exchange.getRequestURI() + " " + form)
                        .substring(root.length())
                        .strip());
                agents.add(exchange.getRequestHeaders().getFirst("User-Agent"));
                if (override != null) {
                    override.handle(exchange);
                } else {
                    answer(exchange, form);
                }
            }
        });
        server.start();
    }

    public Map<String, String> environment() {
        return Map.of(
                "TINSEL_SITE",
                "http://localhost:" + server.getAddress().getPort() + root,
                "AOC_SESSION",
                TOKEN,
                "TINSEL_CONTACT",
                "me@example.org");
    }

    public static void send(HttpExchange exchange, int status, String body) throws IOException {
        exchange.sendResponseHeaders(status, 0);
        exchange.getResponseBody().write(body.getBytes(UTF_8));
    }

    private void answer(HttpExchange exchange, String form) throws IOException {
        String path = exchange.getRequestURI().getPath();
        if (!("session=" + token).equals(exchange.getRequestHeaders().getFirst("Cookie"))) {
            send(exchange, path.endsWith("/settings") ? 302 : 400, "Puzzle inputs differ by user.");
        } else if (path.endsWith("/input")) {
            send(exchange, 200, INPUT);
        } else if (path.endsWith("/answer")) {
            send(exchange, 200, "<main><article><p>" + judge(form) + "</p></article></main>");
        } else {
            send(exchange, 200, page());
        }
    }

    private String page() {
        StringBuilder page = new StringBuilder("<main>");
        for (int part = 0; part <= Math.min(partsSolved, 1); part++) {
            page.append("<article>").append(articles.get(part)).append("</article>");
            page.append(
                    part < partsSolved ? "<p>Your puzzle answer was <code>" + answers.get(part) + "</code>.</p>" : "");
        }
        return page + "</main>";
    }

    private String judge(String form) {
        if (!form.startsWith("level=" + (partsSolved + 1) + "&answer=")) {
            return "You don't seem to be solving the right level.";
        }
        long answer = Long.parseLong(form.substring(form.lastIndexOf('=') + 1));
        long right = answers.get(partsSolved);
        if (answer == right) {
            partsSolved++;
            return "That&apos;s the right answer!";
        }
        return "That's not the right answer; your answer is too " + (answer > right ? "high" : "low")
                + ". Please wait one minute.";
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
